// A control's tooltip, and where it stands.
#include <ui/ui.hpp>

namespace td::play {
namespace {

Rect kept_within(Rect box, Rect room) {
    box.x = std::max(room.x, std::min(box.x, room.right() - box.w));
    box.y = std::max(room.y, std::min(box.y, room.bottom() - box.h));
    return box;
}

} // namespace

Rect Ui::by_control(Rect box, Rect owner) const {
    const Rect room = safe_.inset(6);
    box.x = owner.middle().x - box.w / 2;
    box.y = owner.y - box.h - 6 > room.y ? owner.y - box.h - 6 : owner.bottom() + 8;
    if (!kept_within(box, room).overlap(clear_).empty()) {
        if (clear_.x - box.w - 6 > room.x) {
            box.x = clear_.x - box.w - 6;
            box.y = owner.middle().y - box.h / 2;
        } else {
            box.y = clear_.y - box.h - 6;
        }
    }
    return kept_within(box, room);
}

Rect Ui::by_finger(Rect box, Rect owner, Vec finger) const {
    const Rect room = safe_.inset(6);
    const Rect tip = Rect{finger.x, finger.y, 0, 0}.inset(-36 / scale());
    const auto at = [&](float x, float y) { return kept_within({x, y, box.w, box.h}, room); };
    const float centred = finger.x - box.w / 2;
    const float level = finger.y - box.h / 2;
    // The hand comes from below, so under the finger is the last resort.
    const std::array places{at(centred, std::min(tip.y, owner.y - 6) - box.h),
                            at(tip.x - box.w, level), at(tip.right(), level),
                            at(centred, tip.bottom() + 24)};
    const auto fault = [&](Rect place) {
        return std::pair(!place.overlap(tip.inset(1)).empty(), !place.overlap(clear_).empty());
    };
    const Rect best = *std::ranges::min_element(places, {}, fault);
    const Rect outside = by_control(box, owner);
    return fault(outside) < fault(best) ? outside : best;
}

void Ui::tooltip(const Placed& owner, std::optional<Vec> finger) {
    const Control& control = owner.control;
    if (control.tip.empty() && control.refusal.empty()) {
        return;
    }
    const Type style = type::body.sized(13);
    const Type warning = style.in(colour::life);
    const std::string key = touch_ ? "" : key_label(control.key, control.shift);
    const float cap = key.empty() ? 0 : text_width(key, type::caption) + 12;
    float width = text_width(control.refusal, style);
    for (std::string_view rest = control.tip; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        width = std::max(width, text_width(line, style));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    }
    width = std::min(width + 2, 260.F);
    Rect box{0, 0, width + 22 + (cap > 0 ? cap + 8 : 0),
             paragraph_height(width, control.tip, style) +
                 paragraph_height(width, control.refusal, style) + 16};
    box = finger ? by_finger(box, owner.rect, *finger) : by_control(box, owner.rect);

    shadow(box, 8, 10, 3, colour::night.faded(0.7F));
    fill(box, 8, rgb(0x0a1029, 0.98F));
    border(box, 8, colour::rim.faded(0.4F));
    Rect inner = box.inset(11, 8);
    if (cap > 0) {
        const Rect keycap = inner.cut_right(cap, 8).cut_top(18);
        fill(keycap, 5, colour::rim.faded(0.2F));
        text(keycap, key, type::caption.in(colour::text).centred());
    }
    inner.cut_top(paragraph(inner, control.tip, style));
    paragraph(inner, control.refusal, warning);
}

} // namespace td::play
