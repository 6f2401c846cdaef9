// How the toolkit's panels, buttons and tooltips look.
#include <ui/ui.hpp>

namespace td::play {
namespace {

struct Finish {
    Colour top;
    Colour bottom;
    Colour ink = colour::text;
};

Finish finish_of(Tone tone, bool enabled) {
    if (!enabled) {
        return {rgb(0x20284d), rgb(0x1a2142), rgb(0x7580ad)};
    }
    switch (tone) {
    case Tone::primary: return {rgb(0x4f9bff), rgb(0x2a5fe0)};
    case Tone::gold: return {rgb(0xffe27d), rgb(0xf2a92c), rgb(0x3d2503)};
    case Tone::green: return {rgb(0x27b383), rgb(0x13805e)};
    case Tone::danger: return {rgb(0xe2566f), rgb(0xae2c4a)};
    default: return {rgb(0x39488a), rgb(0x263268)};
    }
}

} // namespace

void Ui::panel(Rect rect, bool solid, float radius) {
    const float opacity = solid ? 0.98F : 0.9F;
    shadow(rect, radius, 14, 4, colour::night.darker(0.5F).faded(0.55F));
    fill(rect, radius, {rgb(0x1c2659, opacity), rgb(0x0c1433, opacity)});
    fill({rect.x, rect.y, rect.w, std::min(rect.h / 2, 44.F)}, radius,
         {colour::rim.faded(0.1F), colour::rim.faded(0)});
    border(rect, radius, {colour::rim.faded(0.42F), colour::rim.faded(0.1F)});
    control(rect, {});
}

void Ui::well(Rect rect, float radius) {
    fill(rect, radius, {colour::night.faded(0.55F), colour::night.faded(0.3F)});
    border(rect, radius, {colour::night.faded(0.4F), colour::rim.faded(0.14F)});
}

void Ui::meter(Rect rect, double share, Colour ink) {
    fill(rect, rect.h, colour::night.faded(0.75F));
    border(rect, rect.h, colour::rim.faded(0.18F));
    if (share > 0) {
        const float width = rect.w * static_cast<float>(std::min(share, 1.0));
        fill({rect.x, rect.y, std::max(width, rect.h), rect.h}, rect.h, lit(ink));
    }
}

Rect Ui::button(Rect rect, Control control, const Face& face) {
    constexpr float radius = 9;
    const bool enabled = control.refusal.empty();
    const Feel feel = this->control(rect, std::move(control));
    Finish finish = finish_of(face.tone, enabled);
    Rect top = rect;
    if (face.tone == Tone::ghost) {
        if (feel.hovered || feel.pressed) {
            fill(rect, radius, colour::rim.faded(feel.pressed ? 0.08F : 0.16F));
        } else if (enabled) {
            finish.ink = colour::muted.lighter(0.2F);
        }
    } else {
        const float depth = enabled ? 3 : 1;
        const float light = feel.hovered ? 0.13F : 0;
        top = {rect.x, rect.y + (feel.pressed ? depth - 1 : 0), rect.w, rect.h - depth};
        fill({rect.x, rect.y + depth, rect.w, rect.h - depth}, radius, finish.bottom.darker(0.5F));
        fill(top, radius, {finish.top.lighter(light), finish.bottom.lighter(light)});
        border(top, radius,
               {colour::white.faded(enabled ? 0.36F : 0.08F), colour::white.faded(0.03F)});
    }
    if (!face.label.empty()) {
        const Type style = type::strong.sized(face.size).in(finish.ink).centred();
        tagged(top.inset(rect.w > 70 ? 8 : 2, 0), face.icon, finish.ink, face.label, style);
    } else if (face.icon != Icon::none) {
        icon(top, face.icon, face.size + 4, finish.ink);
    }
    return top;
}

Rect Ui::card(Rect rect, Control control, Colour accent, bool chosen) {
    constexpr float radius = 11;
    const Feel feel = this->control(rect, std::move(control));
    const Rect top{rect.x, rect.y + (feel.pressed ? 2.F : 0.F), rect.w, rect.h - 2};
    const float tint = (chosen ? 0.3F : 0.07F) + (feel.hovered ? 0.1F : 0);
    if (chosen) {
        shadow(top, radius, 8, 0, accent.faded(0.8F));
    }
    fill(rect.inset(0, 1).moved(0, 1), radius, colour::night.faded(0.7F));
    fill(top, radius, {rgb(0x2a366e).mixed(accent, tint), rgb(0x182149).mixed(accent, tint / 3)});
    border(top, radius,
           chosen ? lit(accent.lighter(0.2F))
                  : Gradient{colour::rim.faded(0.34F), colour::rim.faded(0.08F)},
           chosen ? 2 : 1);
    return top;
}

float Ui::tagged(Rect rect, Icon icon, Colour ink, std::string_view words, Type style) {
    if (icon == Icon::none) {
        return text(rect, words, style);
    }
    const float side = style.size + 1;
    const float gap = style.size * 0.36F;
    const float width = std::min(rect.w, side + gap + text_width(words, style));
    // A long number needs the room more than its icon does.
    if (text_width(words, style.sized(std::max(10.F, style.size * 0.8F))) > rect.w - side - gap) {
        return text(rect, words, style.in(ink));
    }
    Rect both{rect.x + (rect.w - width) * static_cast<float>(style.align) / 2, rect.y, width,
              rect.h};
    this->icon(both.cut_left(side, gap), icon, side, {ink.lighter(0.15F), ink});
    text(both, words, style);
    return width;
}

void Ui::tooltip(const Placed& owner) {
    const Control& control = owner.control;
    if (control.tip.empty() && control.refusal.empty()) {
        return;
    }
    const Type style = type::body.sized(13);
    const Type warning = style.in(colour::life);
    const std::string key = key_label(control.key, control.shift);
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
    box.x = std::max(6.F, std::min(owner.rect.middle().x - box.w / 2, window_.w - box.w - 6));
    box.y = owner.rect.y - box.h > 12 ? owner.rect.y - box.h - 6 : owner.rect.bottom() + 8;
    if (!box.overlap(clear_).empty()) {
        if (clear_.x > box.w + 12) {
            box.x = clear_.x - box.w - 6;
            box.y =
                std::max(6.F, std::min(owner.rect.middle().y - box.h / 2, window_.h - box.h - 6));
        } else {
            box.y = clear_.y - box.h - 6;
        }
    }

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
