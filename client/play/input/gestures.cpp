#include <input/gestures.hpp>

namespace td::play {
namespace {

/// A hand trembles as it taps.
bool strays(const PointerInput& input, Vec from) {
    return (input.at - from).length() >= (input.finger < 0 ? 6.F : 12.F);
}

} // namespace

Gesture Gestures::feed(const PointerInput& input) {
    using Phase = PointerInput::Phase;
    const auto contact = std::find_if(contacts_.begin(), contacts_.end(),
                                      [&](const Contact& c) { return c.finger == input.finger; });
    if (contact == contacts_.end()) {
        return input.phase == Phase::down ? press(input) : Gesture{};
    }
    if (input.phase == Phase::move) {
        return move(*contact, input);
    }
    if (input.phase == Phase::cancel) {
        contacts_.erase(contact);
        return {Gesture::Kind::cancel};
    }
    if (input.phase == Phase::down && input.finger >= 0) { // Its release was lost.
        contacts_.erase(contact);
        return press(input);
    }
    if (input.phase != Phase::up) {
        return {};
    }
    const bool tapped = !dragging_ && !strays(input, contact->at);
    contacts_.erase(contact);
    if (!tapped) {
        return {Gesture::Kind::release, input.at};
    }
    return {secondary_ ? Gesture::Kind::secondary_tap : Gesture::Kind::tap, input.at};
}

Gesture Gestures::press(const PointerInput& input) {
    if (active() && (input.finger < 0 || contacts_.front().finger < 0)) {
        return {}; // A mouse and a finger make no pinch.
    }
    contacts_.push_back({input.finger, input.at});
    dragging_ = pinched_ = contacts_.size() > 1;
    secondary_ = input.secondary;
    return {pinched_ ? Gesture::Kind::join : Gesture::Kind::press, input.at};
}

Gesture Gestures::move(Contact& contact, const PointerInput& input) {
    if (!dragging_ && !strays(input, contact.at)) {
        return {};
    }
    dragging_ = true;
    const Vec from = middle();
    const float before = spread();
    contact.at = input.at;
    if (contacts_.size() > 1) {
        return {Gesture::Kind::pinch, middle(), middle() - from, spread() / before};
    }
    // Fingers never leave together, and the last must not spin the view that they have just set.
    const bool pans = secondary_ || input.shift || pinched_;
    return {pans ? Gesture::Kind::pan : Gesture::Kind::drag, input.at, input.at - from};
}

Vec Gestures::middle() const {
    Vec sum;
    for (const Contact& contact : contacts_) {
        sum = sum + contact.at;
    }
    return sum * (1 / static_cast<float>(contacts_.size()));
}

float Gestures::spread() const {
    constexpr float least = 8; // Fingers that all but touch would zoom wildly.
    float sum = 0;
    for (const Contact& contact : contacts_) {
        sum += (contact.at - middle()).length();
    }
    return std::max(least, sum / static_cast<float>(contacts_.size()));
}

} // namespace td::play
