#include <platform/desktop/loop.hpp>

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

} // namespace

void run(Host& host, Window& window, const std::filesystem::path& mirror) {
    Client& client = host.client();
    std::string mirrored;
    std::signal(SIGINT, on_interrupt);
    std::signal(SIGTERM, on_interrupt);
    window.enable_vertical_sync();
    host.paint_panels();
    Pace pace(Pace::Clock::now());
    while (!client.app.quitting && interrupted == 0) {
        for (const Input& input : window.poll()) {
            client.handle(input);
        }
        host.frame(pace, Pace::Clock::now());
        if (std::string facts = mirror.empty() ? "" : inspect(client); facts != mirrored) {
            mirrored = std::move(facts);
            if (const Status status = common::write_file(mirror, mirrored); !status) {
                throw std::runtime_error(std::string(status.reason()));
            }
        }
        sleep_for(pace.due() - Pace::Clock::now());
    }
    if (!client.app.quitting) {
        client.app.quit();
    }
}

} // namespace td::play
