// How the toolkit's panels and buttons look.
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
        label(top, face, finish.ink);
    } else if (face.icon != Icon::none) {
        icon(top, face.icon, face.size + 4, finish.ink);
    }
    return top;
}

void Ui::label(Rect top, const Face& face, Colour ink) {
    const Type style = type::strong.sized(face.size).in(ink).centred();
    const Rect line = top.inset(top.w > 70 ? 8 : 2, 0);
    const std::string_view words = face.label;
    const std::size_t later = words.find(' ', (words.size() - 1) / 2);
    const std::size_t space = later == words.npos ? words.rfind(' ') : later;
    // A button for fingers is high enough for two lines, which read better than a shrunken one.
    if (!large_ || top.h < 34 || space == words.npos || text_width(words, style) <= top.w - 10) {
        tagged(line, face.icon, ink, words, style);
        return;
    }
    Rect lines = top.centred(top.w - 6, 28);
    text(lines.cut_top(14), words.substr(0, space), style.sized(12));
    text(lines, words.substr(space + 1), style.sized(12));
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

} // namespace td::play
