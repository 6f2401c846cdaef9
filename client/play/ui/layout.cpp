#include <ui/layout.hpp>

namespace td::play {
namespace {

bool is_portrait(Vec points) { return points.x <= 860 && points.y >= 0.9F * points.x; }

float scale_for(Vec pixels, float wish) {
    // A large window gets larger panels by itself, since the desktop does not tell its density.
    const float roomy = std::max(1.F, std::min(pixels.x / 1440, pixels.y / 810));
    const float wanted = wish * std::floor(roomy * 12) / 12;
    const Vec least = is_portrait(pixels * (1 / wanted)) ? Vec{380, 560} : Vec{840, 420};
    return std::max(0.1F, std::min({wanted, pixels.x / least.x, pixels.y / least.y}));
}

} // namespace

Layout::Layout(Vec pixels, float wish, Needs needs) : scale(scale_for(pixels, wish)) {
    window = {0, 0, pixels.x / scale, pixels.y / scale};
    portrait = is_portrait({window.w, window.h});
    compact = window.h <= 560.5F;
    margin = portrait || compact ? 8 : 12;
    portrait ? stack(window.inset(margin), needs) : spread(window.inset(margin), needs);
}

void Layout::stack(Rect rest, Needs needs) {
    bar = rest.cut_top(needs.replay ? 52 : 96, 6);
    strip = rest.cut_top(44, 4);
    if (needs.details) {
        details = rest.cut_bottom(std::max(window.h / 3, 220.F), 6);
    } else if (needs.replay) {
        transport = rest.cut_bottom(92, 6);
    } else {
        cards = rest.cut_bottom(compact ? 144 : 160, 6);
    }
    board = rest;
    tools = rest.cut_bottom(48);
}

void Layout::spread(Rect rest, Needs needs) {
    bar = rest.cut_top(compact ? 46 : 56, margin);
    if (needs.replay) {
        transport = rest.cut_bottom(compact ? 48 : 56, margin);
    }
    // The board stays put when the details open, so that the tower stays under the pointer.
    board = rest;
    Rect side = rest.cut_right(compact ? 280 : 308, margin);
    board.w = needs.replay ? board.w : rest.w;
    if (!needs.replay && (!needs.details || side.h >= 620)) {
        cards = needs.details ? side.cut_top(80, 8) : side;
    }
    if (needs.details) {
        details = side.cut_top(std::min(side.h, 600.F));
    }
    strip = rest.cut_top(compact ? 42 : 46);
    board.cut_top(strip.h);
    board.cut_bottom(compact || needs.replay ? 6 : 30); // For the island's rim.
    tools = rest.cut_bottom(compact ? 48 : 58);
}

} // namespace td::play
