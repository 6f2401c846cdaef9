#include <input/gestures.hpp>

namespace td::play {

Gesture Gestures::feed(const PointerInput& input) {
    const auto contact = std::find_if(contacts_.begin(), contacts_.end(),
                                      [&](const Contact& c) { return c.finger == input.finger; });
    if (contact == contacts_.end()) {
        return input.phase == PointerInput::Phase::down ? press(input) : Gesture{};
    }
    if (input.phase == PointerInput::Phase::move) {
        return move(*contact, input);
    }
    if (input.phase == PointerInput::Phase::cancel) {
        contacts_.erase(contact);
        return {contacts_.empty() ? Gesture::Kind::cancel : Gesture::Kind::none};
    }
    if (input.phase != PointerInput::Phase::up) {
        return {};
    }
    contacts_.erase(contact);
    if (dragging_) {
        return {Gesture::Kind::release, input.at};
    }
    return {secondary_ ? Gesture::Kind::secondary_tap : Gesture::Kind::tap, input.at};
}

Gesture Gestures::press(const PointerInput& input) {
    contacts_.push_back({input.finger, input.at});
    dragging_ = contacts_.size() > 1;
    secondary_ = input.secondary;
    return dragging_ ? Gesture{} : Gesture{Gesture::Kind::press, input.at};
}

Gesture Gestures::move(Contact& contact, const PointerInput& input) {
    const Vec moved = input.at - contact.at;
    const float slack = input.finger < 0 ? 6 : 12; // A hand trembles as it taps.
    if (!dragging_ && moved.length() < slack) {
        return {};
    }
    dragging_ = true;
    if (contacts_.size() == 1) {
        contact.at = input.at;
        return {secondary_ || input.shift ? Gesture::Kind::pan : Gesture::Kind::drag, input.at,
                moved};
    }
    const auto spread = [this] {
        return std::max(1.F, (contacts_[0].at - contacts_[1].at).length());
    };
    const float before = spread();
    contact.at = input.at;
    return {Gesture::Kind::pinch, input.at, moved * 0.5F, spread() / before};
}

} // namespace td::play
