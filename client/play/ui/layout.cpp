#include <ui/layout.hpp>

namespace td::play {
namespace {

bool is_portrait(Vec points) { return points.x <= 860 && points.y >= 0.9F * points.x; }

float scale_for(Vec pixels, float wish, bool touch) {
    // A large window gets larger panels by itself, since the desktop does not tell its density.
    const float roomy = std::max(1.F, std::min(pixels.x / 1440, pixels.y / 810));
    const float wanted = wish * std::floor(roomy * 12) / 12;
    // A phone on its side would rather have fewer buttons in its bar than smaller ones.
    const Vec least = is_portrait(pixels * (1 / wanted)) ? Vec{380, 560}
                      : touch                            ? Vec{700, 340}
                                                         : Vec{840, 420};
    return std::max(0.1F, std::min({wanted, pixels.x / least.x, pixels.y / least.y}));
}

Rect without(Vec pixels, Display::Insets edges) {
    return {edges.left, edges.top, pixels.x - edges.left - edges.right,
            pixels.y - edges.top - edges.bottom};
}

} // namespace

Layout::Layout(Vec pixels, float wish, Needs needs, Display::Insets unsafe) {
    const Rect usable = without(pixels, unsafe);
    scale = scale_for({usable.w, usable.h}, wish, needs.touch);
    window = {0, 0, pixels.x / scale, pixels.y / scale};
    safe = {usable.x / scale, usable.y / scale, usable.w / scale, usable.h / scale};
    portrait = is_portrait({safe.w, safe.h});
    compact = safe.h <= 560.5F;
    large = needs.touch || portrait;
    margin = portrait || compact ? 8 : 12;
    room = window.inset(margin).overlap(safe);
    portrait ? stack(room, needs) : spread(room, needs);
}

float Layout::reach(float usual) const {
    constexpr float finger = 40; // In pixels.
    constexpr float most = 48;   // In a window smaller than any phone, the board would vanish.
    return large ? std::max(usual, std::min(finger / scale, most)) : usual;
}

void Layout::stack(Rect rest, Needs needs) {
    const float two_rows = 2 * reach() + 16;
    bar = rest.cut_top(needs.replay ? reach() + 12 : two_rows, 6);
    // On a phone, cells a finger apart matter more than the coming round while the details are
    // open.
    const bool crowded = needs.details && !needs.skills && !needs.replay && rest.h < 780;
    strip = crowded ? rest.cut_top(0) : rest.cut_top(44, 4);
    if (needs.details) {
        details = rest.cut_bottom(std::max(window.h / 3, 220.F), 4);
    } else if (needs.replay) {
        transport = rest.cut_bottom(two_rows, 6);
    } else {
        // A tablet has room for the cards in one row, and a short phone has room for no more.
        const bool one_row = needs.touch && (rest.w >= 760 || safe.h < 750);
        cards = rest.cut_bottom(one_row ? 84.F : rest.w < 500 || compact ? 144.F : 160.F, 6);
    }
    // The board fills the width, so nothing may lie over it. It needs the row more than the
    // camera's buttons do while the details are open.
    tools = rest.cut_bottom(needs.details && !needs.skills ? 0 : reach() + 6);
    board = {safe.x, rest.y, safe.w, rest.h};
}

void Layout::spread(Rect rest, Needs needs) {
    bar = rest.cut_top(std::max(compact ? 46.F : 56.F, reach() + 8), margin);
    if (needs.replay) {
        transport = rest.cut_bottom(std::max(compact ? 48.F : 56.F, reach() + 8), margin);
    }
    // The board stays put when the details open, so that the tower stays under the pointer.
    board = rest;
    Rect side = rest.cut_right(compact && !large ? 280.F : compact ? 296.F : 308.F, margin);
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
    tools = rest.cut_bottom(std::max(compact ? 48.F : 58.F, reach() + 6));
}

} // namespace td::play
