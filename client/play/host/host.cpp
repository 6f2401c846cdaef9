#include <host/host.hpp>
#include <host/pace.hpp>
#include <platform/system.hpp>

#include <common/disk.hpp>

#include <csignal>
#include <stdexcept>

namespace td::play {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Ctrl+C, or the end of the desktop's session, keeps the game as closing does. A second one kills.
void on_interrupt(int signal) {
    interrupted = 1;
    std::signal(signal, SIG_DFL);
}

scene::Graphics usable_graphics() {
    scene::Graphics graphics = scene::inspect_graphics();
    if (!graphics.problem.empty()) {
        throw std::runtime_error(graphics.problem);
    }
    return graphics;
}

} // namespace

Host::Host(const Launch& launch, Size size, bool hidden)
    : window_(size, hidden), graphics_(usable_graphics()), client_(launch, *this, load_font()) {
    apply_settings();
}

scene::Quality Host::quality() const {
    const std::string& wish = client_.app.settings.quality;
    return wish == "low" || (wish == "auto" && graphics_.software) ? scene::Quality::low
                                                                   : scene::Quality::high;
}

void Host::apply_settings() {
    const Settings& settings = client_.app.settings;
    if (settings.full_screen != applied_.full_screen) {
        scene_.reset();
        window_.set_full_screen(settings.full_screen);
    }
    if (!scene_) {
        scene_.emplace(client_.app.rules, quality());
        window_.set_icon(*portrait({TowerKind{}}, 64));
    } else if (settings.quality != applied_.quality) {
        scene_->set_quality(quality());
    }
    scene_->set_reduced_motion(settings.reduced_motion);
    applied_ = settings;
}

const Bitmap* Host::portrait(Subject subject, int pixels) {
    // While the window is being resized, sizes in steps keep this from drawing each model anew.
    const int side = std::max(4, pixels / 4 * 4);
    const auto [place, added] = portraits_.try_emplace({subject, side});
    if (added) {
        scene::Image image;
        if (const auto* tower = std::get_if<TowerKind>(&subject.kind)) {
            image = scene_->thumbnail(*tower, side, subject.grade);
        } else if (const auto* enemy = std::get_if<EnemyKind>(&subject.kind)) {
            image = scene_->thumbnail(*enemy, side, static_cast<Rank>(subject.grade));
        } else {
            image = scene_->thumbnail(std::get<BossKind>(subject.kind), side);
        }
        place->second = {image.width, image.height, 4, std::move(image.rgba)};
    }
    return &place->second;
}

void Host::advance(double seconds) {
    if (client_.app.settings != applied_) {
        apply_settings();
    }
    client_.advance(seconds);

    since_drawn_ += seconds;
}

bool Host::paint_panels() {
    const Size size = window_.size();
    client_.resize({static_cast<float>(size.width), static_cast<float>(size.height)});
    client_.refresh();
    if (!client_.take_strokes_changed()) {
        return false;
    }
    const std::vector<Box> changed = canvas_.paint(size.width, size.height, client_.ui.strokes());
    window_.upload(canvas_, changed);
    return !changed.empty();
}

void Host::draw(bool with_panels) {
    drawn_view_ = client_.app.rig.camera.view();
    drawn_marks_ = client_.marks();
    since_drawn_ = 0;
    window_.begin_frame();
    scene_->draw(client_.app.shown(), client_.app.rig.camera, drawn_marks_);
    if (with_panels) {
        window_.overlay(canvas_);
    }
    window_.show();
}

void Host::show_end(Player player) {
    constexpr std::int64_t seen_frames = 40;
    player.set_events(false);
    while (player.frame() < player.frames() - seen_frames && player.play_frame()) {
    }
    player.set_events(true);
    for (double before = player.seconds(); player.play_frame(); before = player.seconds()) {
        scene_->advance(player.seconds() - before);
        scene_->observe(player.game());
    }
    client_.app.play.session.emplace(player.game(), Recorder(player.game()));
    client_.app.screen = Screen::game;
    client_.app.settings.hints = false;
    client_.invalidate();
}

bool Host::picture_is_stale() const {
    const App& app = client_.app;
    // At rest only the scenery stirs, which is not worth a processor's time.
    const double resting_interval = graphics_.software || app.settings.reduced_motion ? 1 : 0.045;
    return (app.play.session && app.play.session->running() && !app.halted()) ||
           scene_->animating() || drawn_view_ != app.rig.camera.view() ||
           drawn_marks_ != client_.marks() || since_drawn_ >= resting_interval;
}

void Host::run(const std::filesystem::path& mirror) {
    std::string mirrored;
    std::signal(SIGINT, on_interrupt);
    std::signal(SIGTERM, on_interrupt);
    window_.enable_vertical_sync();
    paint_panels();
    Pace pace(Pace::Clock::now());
    while (!client_.app.quitting && interrupted == 0) {
        for (const Input& input : window_.poll()) {
            client_.handle(input);
        }
        const int rate = applied_.frame_cap;
        for (int frames = pace.take_frames(Pace::Clock::now(), rate); frames > 0; --frames) {
            advance(1.0 / rate);
        }
        if (paint_panels() || picture_is_stale()) {
            draw();
        }
        if (std::string facts = mirror.empty() ? "" : inspect(client_); facts != mirrored) {
            mirrored = std::move(facts);
            if (const Status status = common::write_file(mirror, mirrored); !status) {
                throw std::runtime_error(std::string(status.reason()));
            }
        }
        sleep_for(pace.due() - Pace::Clock::now());
    }
    if (!client_.app.quitting) {
        client_.app.quit();
    }
}

} // namespace td::play
