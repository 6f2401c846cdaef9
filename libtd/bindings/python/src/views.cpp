// Views as NumPy's structured arrays, whose dtypes describe the C++ structs as they are.
#include "module.hpp"

#include <algorithm>

namespace td::python {
namespace {

template <class View>
class Columns {
public:
    View row{};

    // `member` is one of `row`.
    template <class Member>
    Columns& add(std::string_view name, const Member& member) {
        const char* sort = std::is_same_v<Member, bool>     ? "b"
                           : std::is_same_v<Member, double> ? "f"
                           : std::is_signed_v<Member>       ? "i"
                                                            : "u";
        names_.append(name);
        formats_.append(sort + std::to_string(sizeof(Member)));
        offsets_.append(reinterpret_cast<std::uintptr_t>(&member) -
                        reinterpret_cast<std::uintptr_t>(&row));
        return *this;
    }

    [[nodiscard]] nb::object dtype() const {
        nb::dict layout;
        layout["names"] = names_;
        layout["formats"] = formats_;
        layout["offsets"] = offsets_;
        layout["itemsize"] = sizeof(View);
        return nb::module_::import_("numpy").attr("dtype")(layout);
    }

private:
    nb::list names_;
    nb::list formats_;
    nb::list offsets_;
};

void describe(Columns<TowerView>& c) {
    const TowerView& t = c.row;
    c.add("id", t.id).add("kind", t.kind).add("form", t.form);
    c.add("row", t.cell.row).add("col", t.cell.col).add("hp", t.hp).add("max_hp", t.stats.max_hp);
    c.add("regen", t.stats.regen).add("damage_taken", t.stats.damage_taken);
    c.add("damage", t.stats.damage).add("range", t.stats.range).add("rate", t.stats.rate);
    c.add("splash", t.stats.splash).add("heals", t.heals).add("tier", t.tier);
    for (const Stat stat : all_stats) {
        c.add(std::string(name(stat)) + "_level", t.levels[index(stat)]);
    }
    c.add("targeting", t.targeting).add("invested", t.invested).add("cooldown", t.cooldown);
    c.add("invulnerable", t.invulnerable).add("stunned", t.stunned).add("boosted", t.boosted);
    c.add("damage_dealt", t.damage_dealt).add("kills", t.kills).add("target", t.target);
}

void describe(Columns<EnemyView>& c) {
    const EnemyView& e = c.row;
    c.add("id", e.id).add("kind", e.kind).add("form", e.form).add("rank", e.rank);
    c.add("x", e.position.x).add("y", e.position.y);
    c.add("heading_x", e.heading.x).add("heading_y", e.heading.y);
    c.add("hp", e.hp).add("max_hp", e.max_hp).add("shield", e.shield).add("speed", e.speed);
    c.add("path", e.path).add("progress", e.progress).add("distance_left", e.distance_left);
    c.add("slowed", e.slowed).add("held", e.held).add("boss", e.boss);
    c.add("statuses", e.statuses).add("tag", e.tag);
}

void describe(Columns<ProjectileView>& c) {
    const ProjectileView& p = c.row;
    c.add("id", p.id).add("tower", p.tower).add("kind", p.kind).add("target", p.target);
    c.add("x", p.position.x).add("y", p.position.y).add("from_x", p.from.x).add("from_y", p.from.y);
    c.add("to_x", p.to.x).add("to_y", p.to.y).add("speed", p.speed);
}

void describe(Columns<ZoneView>& c) {
    const ZoneView& z = c.row;
    c.add("id", z.id).add("tower", z.tower).add("kind", z.kind).add("trap", z.trap);
    c.add("x", z.position.x)
        .add("y", z.position.y)
        .add("radius", z.radius)
        .add("seconds", z.seconds);
}

void describe(Columns<GuardView>& c) {
    const GuardView& g = c.row;
    c.add("tower", g.tower).add("guard", g.guard).add("x", g.post.x).add("y", g.post.y);
    c.add("hp", g.hp).add("max_hp", g.max_hp).add("respawn", g.respawn).add("enemy", g.enemy);
}

template <class View>
void add_array(nb::class_<PyGame>& type, const char* name, ViewRange<View> (Game::*read)() const) {
    Columns<View> columns;
    describe(columns);
    const nb::object from_buffer = nb::module_::import_("numpy").attr("frombuffer");
    type.def(name, [read, from_buffer, dtype = columns.dtype()](const PyGame& self) {
        const ViewRange<View> range = (self.game.*read)();
        std::vector<View> views;
        views.reserve(range.size());
        views.assign(range.begin(), range.end());
        if constexpr (std::is_same_v<View, EnemyView>) {
            std::ranges::sort(views, {}, &EnemyView::id);
        }
        return from_buffer(nb::bytearray(views.data(), views.size() * sizeof(View)), dtype);
    });
}

} // namespace

void add_views(nb::class_<PyGame>& game) {
    add_array(game, "towers", &Game::towers);
    add_array(game, "enemies", &Game::enemies);
    add_array(game, "projectiles", &Game::projectiles);
    add_array(game, "zones", &Game::zones);
    add_array(game, "guards", &Game::guards);
}

} // namespace td::python
