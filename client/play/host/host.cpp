#include <host/host.hpp>

#include <stdexcept>

namespace td::play {
namespace {

scene::Graphics usable_graphics() {
    scene::Graphics graphics = scene::inspect_graphics();
    if (!graphics.problem.empty()) {
        throw std::runtime_error(graphics.problem);
    }
    return graphics;
}

} // namespace

Host::Host(const Launch& launch, Surface& surface, Font font)
    : surface_(surface), graphics_(usable_graphics()), client_(launch, *this, std::move(font)) {
    apply_settings();
}

scene::Quality Host::quality() const {
    const std::string& wish = client_.app.settings.quality;
    if (wish != "auto") {
        return wish == "low" ? scene::Quality::low : scene::Quality::high;
    }
    if (fidelity_) {
        return fidelity_->quality;
    }
    return graphics_.software ? scene::Quality::low : scene::Quality::high;
}

scene::Scene& Host::scene() {
    const std::uint64_t rules = client_.app.arena().fingerprint();
    if (std::exchange(scene_rules_, rules) != rules || !scene_) {
        const bool new_window = !scene_;
        scene_.emplace(client_.app.arena(), quality());
        scene_->set_reduced_motion(client_.app.settings.reduced_motion);
        if (surface_.takes_textures()) {
            scene_->never_wait();
        }
        if (new_window) {
            surface_.set_icon(
                [this](int pixels) -> const Bitmap& { return *portrait({TowerKind{}}, pixels); });
        }
    }
    return *scene_;
}

void Host::drop_scene() {
    scene_.reset();
    if (surface_.takes_textures()) {
        portraits_.clear();
        client_.invalidate();
    }
}

void Host::set_fidelity(Fidelity fidelity) { fidelity_ = fidelity; }

void Host::apply_settings() {
    const Settings& settings = client_.app.settings;
    if (std::exchange(full_screen_, settings.full_screen) != settings.full_screen) {
        surface_.set_full_screen(settings.full_screen, [this] { drop_scene(); });
    }
    scene().set_quality(quality());
    scene().set_reduced_motion(settings.reduced_motion);
}

const Bitmap* Host::portrait(Subject subject, int pixels) {
    // While the window is being resized, sizes in steps keep this from drawing each model anew.
    const int side = std::max(4, pixels / 4 * 4);
    const auto [place, added] =
        portraits_.try_emplace({client_.app.rules.fingerprint(), subject, side});
    if (added) {
        scene::Image image;
        if (const auto* tower = std::get_if<TowerKind>(&subject.kind)) {
            image = scene().thumbnail(*tower, side, subject.grade);
        } else if (const auto* enemy = std::get_if<EnemyKind>(&subject.kind)) {
            image = scene().thumbnail(*enemy, side, static_cast<Rank>(subject.grade));
        } else {
            image = scene().thumbnail(std::get<BossKind>(subject.kind), side);
        }
        place->second = {image.width, image.height, 4, std::move(image.rgba),
                         std::move(image.texture)};
    }
    return &place->second;
}

void Host::advance(double seconds) {
    apply_settings();
    client_.advance(seconds);
    since_drawn_ += seconds;
}

bool Host::paint_panels() {
    client_.show_on(surface_.display());
    client_.refresh();
    return client_.take_strokes_changed() && surface_.set_panels(client_.ui.strokes());
}

scene::Resolution Host::resolution() const {
    const double density = surface_.display().density;
    return {fidelity_ ? std::min(fidelity_->dots, density) : density, density};
}

void Host::draw(bool with_panels) {
    drawn_view_ = client_.app.rig.camera.view();
    drawn_marks_ = client_.marks();
    drawn_resolution_ = resolution();
    since_drawn_ = 0;
    surface_.begin_frame();
    scene().set_resolution(drawn_resolution_);
    scene().draw(client_.app.shown(), client_.app.rig.camera, drawn_marks_);
    if (with_panels) {
        surface_.draw_panels();
    }
    surface_.end_frame();
}

void Host::show_end(Player player) {
    constexpr std::int64_t seen_frames = 40;
    player.set_events(false);
    while (player.frame() < player.frames() - seen_frames && player.play_frame()) {
    }
    player.set_events(true);
    client_.app.play.session.emplace(player.game(), Recorder(player.game())); // For its arena.
    for (double before = player.seconds(); player.play_frame(); before = player.seconds()) {
        scene().advance(player.seconds() - before);
        scene().observe(player.game());
    }
    client_.app.play.session.emplace(player.game(), Recorder(player.game()));
    client_.app.screen = Screen::game;
    client_.app.settings.hints = false;
    client_.invalidate();
}

bool Host::picture_is_stale() const {
    const App& app = client_.app;
    const bool strained =
        graphics_.software || resolution().drawn < std::min(resolution().shown, 2.0);
    // At rest only the scenery stirs, which is not worth a processor's time.
    const double resting_interval = strained || app.settings.reduced_motion ? 1 : 0.045;
    return (app.play.session && app.play.session->running() && !app.halted()) ||
           scene_->animating() || drawn_view_ != app.rig.camera.view() ||
           drawn_marks_ != client_.marks() || drawn_resolution_ != resolution() ||
           since_drawn_ >= resting_interval;
}

bool Host::frame(Pace& pace, Pace::Clock::time_point now) {
    const int rate = client_.app.settings.frame_cap;
    for (int frames = pace.take_frames(now, rate); frames > 0; --frames) {
        advance(1.0 / rate);
    }
    const bool stale = paint_panels() || picture_is_stale();
    if (stale) {
        draw();
    }
    return stale;
}

} // namespace td::play
