#include <text/utf8.hpp>
#include <ui/painter.hpp>

namespace td::play {
namespace {

constexpr float line_pitch = 1.42F;

float fitting_radius(Rect rect, float radius) {
    return std::max(0.F, std::min({radius, rect.w / 2, rect.h / 2}));
}

/// The longest start of a text, in whole letters, that is no wider than `room` pixels.
std::string_view start_within(Font& font, std::string_view words, int size, bool bold, float room) {
    for (std::string_view rest = words; !rest.empty();) {
        const std::size_t taken = words.size() - rest.size();
        room -= font.advance(utf8::take(rest), size, bold);
        if (room < 0 && taken > 0) {
            return words.substr(0, taken);
        }
    }
    return words;
}

} // namespace

void Painter::restart(Rect window, float scale) {
    strokes_.clear();
    lines_.clear();
    clipped_.clear();
    clip_ = window;
    scale_ = scale * density_;
    opacity_ = 1;
}

int Painter::pixels(float points) const {
    return std::max(1, static_cast<int>(std::lround(points * scale_)));
}

Rect Painter::snapped(Rect rect) const {
    const float x = std::round(rect.x * scale_);
    const float y = std::round(rect.y * scale_);
    return {x, y, std::round(rect.right() * scale_) - x, std::round(rect.bottom() * scale_) - y};
}

void Painter::add(Stroke stroke) {
    stroke.clip = snapped(clip_);
    if (stroke.rect.overlap(stroke.clip).empty()) {
        return;
    }
    stroke.paint = {stroke.paint.top.faded(opacity_), stroke.paint.bottom.faded(opacity_)};
    stroke.radius = fitting_radius(stroke.rect, stroke.radius);
    stroke.hole_radius = fitting_radius(stroke.hole, stroke.hole_radius);
    strokes_.push_back(stroke);
}

void Painter::fill(Rect rect, float radius, Gradient paint) {
    add({.rect = snapped(rect), .paint = paint, .radius = radius * scale_});
}

void Painter::border(Rect rect, float radius, Gradient paint, float width) {
    const auto thickness = static_cast<float>(pixels(width));
    add({.rect = snapped(rect),
         .paint = paint,
         .radius = radius * scale_,
         .hole = snapped(rect).inset(thickness),
         .hole_radius = radius * scale_ - thickness});
}

void Painter::glow(Rect rect, float radius, float blur, Colour ink) {
    add({.rect = snapped(rect), .paint = ink, .radius = radius * scale_, .blur = blur * scale_});
}

void Painter::shadow(Rect rect, float radius, float blur, float drop, Colour ink) {
    add({.rect = snapped(rect.moved(0, drop)),
         .paint = ink,
         .radius = radius * scale_,
         .blur = blur * scale_,
         .hole = snapped(rect),
         .hole_radius = radius * scale_});
}

void Painter::stamp(const Bitmap& bitmap, Vec pixel, Gradient paint) {
    add({.bitmap = &bitmap,
         .rect = {std::round(pixel.x), std::round(pixel.y), static_cast<float>(bitmap.width),
                  static_cast<float>(bitmap.height)},
         .paint = paint});
}

void Painter::icon(Rect rect, Icon icon, float size, Gradient paint) {
    if (!shows(rect.centred(size, size))) {
        return;
    }
    const auto [place, added] = icons_.try_emplace({icon, pixels(size)});
    if (added) {
        place->second = rasterise(icon, pixels(size));
    }
    const float half = static_cast<float>(pixels(size)) / 2;
    stamp(place->second, rect.middle() * scale_ - Vec{half, half}, paint);
}

void Painter::picture(Rect rect, const Bitmap& bitmap, Colour tint) {
    const Vec size{static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    stamp(bitmap, rect.middle() * scale_ - size * 0.5F, tint);
}

void Painter::write(Vec pen, std::string_view words, int size, bool bold, Gradient paint) {
    const auto at_height = [&](int above) {
        const float down = 1 - static_cast<float>(above) / (0.8F * static_cast<float>(size));
        return paint.top.mixed(paint.bottom, std::clamp(down, 0.F, 1.F));
    };
    while (!words.empty()) {
        const float whole = std::floor(pen.x);
        const Glyph& glyph = font_.glyph(utf8::take(words), size, bold, pen.x - whole);
        stamp(glyph.bitmap,
              {whole + static_cast<float>(glyph.left), pen.y - static_cast<float>(glyph.top)},
              {at_height(glyph.top), at_height(glyph.top - glyph.bitmap.height)});
        pen.x += glyph.advance;
    }
}

float Painter::text(Rect rect, std::string_view words, Type style) {
    const float room = rect.w * scale_ + 1;
    int size = pixels(style.size);
    const int smallest = pixels(std::max(std::min(style.size, 10.F), style.size * 0.7F));
    while (size > smallest && font_.width(words, size, style.bold) > room) {
        --size;
    }
    std::string shown(words);
    if (shows(rect)) {
        lines_.push_back(shown);
    }
    if (font_.width(words, size, style.bold) > room) {
        clipped_.push_back(shown);
        shown = start_within(font_, words, size, style.bold, room - static_cast<float>(size));
        shown += "…";
    }
    const float width = font_.width(shown, size, style.bold);
    const float slack = (rect.w * scale_ - width) * static_cast<float>(style.align) / 2;
    const Vec pen{std::round(rect.x * scale_ + slack),
                  std::round(rect.middle().y * scale_ + 0.35F * static_cast<float>(size))};
    if (!shows(rect.inset(0, -style.size))) {
        return width / scale_;
    }
    if (style.raised) {
        write(pen + Vec{0, static_cast<float>(pixels(style.size / 14))}, shown, size, style.bold,
              colour::night.faded(0.75F));
    }
    write(pen, shown, size, style.bold,
          style.raised ? Gradient{style.ink.lighter(0.7F), style.ink.darker(0.1F)} : style.ink);
    return width / scale_;
}

float Painter::text_width(std::string_view words, Type style) {
    return font_.width(words, pixels(style.size), style.bold) / scale_;
}

std::vector<std::string_view> Painter::wrap(float width, std::string_view words, Type style) {
    std::vector<std::string_view> lines;
    while (!words.empty()) {
        const std::string_view whole = words.substr(0, words.find('\n'));
        std::string_view line =
            start_within(font_, whole, pixels(style.size), style.bold, width * scale_);
        if (const std::size_t space = whole.rfind(' ', line.size());
            line.size() < whole.size() && space != whole.npos) {
            line = line.substr(0, space);
        }
        lines.push_back(line);
        words.remove_prefix(line.size());
        if (words.starts_with(' ') || words.starts_with('\n')) {
            words.remove_prefix(1);
        }
    }
    return lines;
}

float Painter::paragraph(Rect rect, std::string_view words, Type style) {
    const float top = rect.y;
    for (const std::string_view line : wrap(rect.w, words, style)) {
        text(rect.cut_top(style.size * line_pitch), line, style);
    }
    if (rect.h < -3) {
        clipped_.emplace_back(words);
    }
    return rect.y - top;
}

void Painter::passage(Rect rect, std::string_view words, Type style) {
    const auto room = [&] { return std::max(1, static_cast<int>(rect.h / (style.size * 1.2F))); };
    while (style.size > 10 && std::ssize(wrap(rect.w, words, style)) > room()) {
        style.size -= 1;
    }
    std::vector<std::string_view> lines = wrap(rect.w, words, style);
    if (std::ssize(lines) > room()) {
        lines.resize(room());
        lines.back() = words.substr(lines.back().data() - words.data());
    }
    const auto count = static_cast<float>(lines.size());
    const float pitch = std::min(style.size * line_pitch, rect.h / std::max(count, 1.F));
    rect = rect.centred(rect.w, pitch * count);
    for (const std::string_view line : lines) {
        text(rect.cut_top(pitch), line, style);
    }
}

float Painter::paragraph_height(float width, std::string_view words, Type style) {
    return static_cast<float>(wrap(width, words, style).size()) * style.size * line_pitch;
}

} // namespace td::play
