/// @file
/// An enemy in mid-stride, and the breeds that are sculpted on it.
#pragma once

#include <scene/art/creature.hpp>

namespace td::scene {

struct Beast {
    Pen pen;
    Colour colour;
    double stride; // From -1 to 1.
    double flap;   // The same, a quarter of a cycle on.

    [[nodiscard]] Pen skin() const { return pen.with(enamel(colour)); }
    [[nodiscard]] Paint dark() const { return enamel(colour * 0.5); }
    [[nodiscard]] Paint pale() const {
        return enamel(glm::mix(colour, Colour{1, 0.95, 0.85}, 0.55));
    }

    void feet(Vec3 at, double size) const {
        double step = stride;
        double lift = flap;
        for (const Pen& side : pen.sides(8).with(dark()).pair()) {
            side.at(at + Vec3{0, size * 0.5 + std::max(lift, 0.0) * size * 0.6, step * size * 1.1})
                .scale(1, 0.7, 1.35)
                .ball(size);
            step = -step;
            lift = -lift;
        }
    }

    // Set high and tilted up, for a camera that looks down.
    void eyes(Vec3 at, double radius, double frown) const {
        for (const Pen& side : pen.with(dark().times(0.5)).pair()) {
            eye(side.at(at).pitch(-0.4).turn(0.15), radius, frown);
        }
    }

    // A quarter of the triangles, for those that come in hundreds.
    void small_eyes(Vec3 at, double radius) const {
        for (const Pen& side : pen.pair()) {
            const Pen white = side.at(at).turn(0.15).pitch(pi / 2 - 0.5).scale(radius).sides(8);
            white.with({Colour{0.9}, Colour{1}, 0.3, 0.3})
                .lathe({{0.9, -0.6}, {1, 0.1}, {0.6, 0.7}, {0, 0.8}});
            white.with(gullet).lathe({{0.62, 0.7}, {0, 1}});
        }
    }

    // Its left and right, each with a stride of its own.
    [[nodiscard]] std::array<std::pair<Pen, double>, 2> flanks() const {
        return {{{skin(), stride}, {skin().scale(-1, 1, 1), -stride}}};
    }
};

namespace beasts {

void goblin(const Beast& beast);
void knight(const Beast& beast);
void wizard(const Beast& beast);
void shaman(const Beast& beast);
void ogre(const Beast& beast);
void golem(const Beast& beast);
void ghost(const Beast& beast);
void wolf(const Beast& beast);
void spider(const Beast& beast);
void beetle(const Beast& beast);
void bat(const Beast& beast);
void bird(const Beast& beast);
void wyvern(const Beast& beast);
void crab(const Beast& beast);
void jelly(const Beast& beast);
void squid(const Beast& beast);
void puffer(const Beast& beast);
void whale(const Beast& beast);

} // namespace beasts
} // namespace td::scene
