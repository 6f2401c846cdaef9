// td-sim verify: whether a recording plays here as it did where it was made.
#include "open_script.hpp"
#include "subcommands.hpp"
#include "table.hpp"
#include "json/writer.hpp"

namespace td::cli {
namespace {

std::string verdict_as_json(const Player& player) {
    json::Writer out;
    out.object().field("ok", !player.mismatch()).field("checkpoints", player.checkpoints_met());
    out.field("frames", player.frame()).field("hash", json::hex_text(player.game().hash()));
    if (const std::optional<Mismatch> mismatch = player.mismatch()) {
        out.key("mismatch").object().field("at", mismatch->entry).field("frame", mismatch->frame);
        out.field("expected", json::hex_text(mismatch->expected));
        out.field("actual", json::hex_text(mismatch->actual)).end();
    }
    return out.end().take();
}

std::string verdict_for_people(const Player& player) {
    const Game& game = player.game();
    if (const std::optional<Mismatch> mismatch = player.mismatch()) {
        return json::place_of("script", mismatch->entry) + ": checkpoint " +
               std::to_string(player.checkpoints_met() + 1) + " differs, at frame " +
               std::to_string(mismatch->frame) + " (round " + std::to_string(game.round()) + ", " +
               figure(game.time()) + " s): expected " + json::hex_text(mismatch->expected) +
               ", found " + json::hex_text(mismatch->actual);
    }
    return "every checkpoint matches (" + std::to_string(player.checkpoints_met()) + " in " +
           std::to_string(player.frame()) + " frames); the last hash is " +
           json::hex_text(game.hash());
}

class VerifyCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.text("SCRIPT", "A recording, or any script with checkpoints", script_).required();
        options.text("--load", "Go on from this save, which opens paused", load_).shown_as("SAVE");
        return {"verify", "Replay a recording, and name the first checkpoint that differs",
                "recording.json"};
    }

    Exit run(const Context& context) override {
        Result<Player> player = open_script(context.rules, script_, load_);
        if (!player) {
            return refuse(player.status());
        }
        while (!player->done() && !player->mismatch()) {
            player->play_entry();
        }
        if (!player->mismatch() && player->checkpoints_met() == 0) {
            return refuse(script_ + " has no checkpoint to verify; its last hash is " +
                          json::hex_text(player->game().hash()));
        }
        print_line(context.json ? verdict_as_json(*player)
                                : script_ + ": " + verdict_for_people(*player));
        return player->mismatch() ? Exit::check_failed : Exit::done;
    }

private:
    std::string script_;
    std::string load_;
};

} // namespace

std::unique_ptr<Subcommand> verify_command() { return std::make_unique<VerifyCommand>(); }

} // namespace td::cli
