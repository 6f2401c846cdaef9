// The sheet that takes files in and out of a browser.
#include <screens/screens.hpp>

#include <common/paths.hpp>

namespace td::play {
namespace {

struct Export {
    Control control;
    Icon icon;
    std::string title;
    std::string note;
};

struct ExportGroup {
    const char* heading;
    std::vector<Export> exports{};
};

Export stored_file(const Frame& frame, const std::filesystem::path& file) {
    const Store& store = frame.app.store;
    const std::string name = common::to_text(file.filename());
    const auto as = [&](const std::string& what, Icon icon) {
        return Export{frame.calls("export." + what, &Transfer::export_file, file), icon,
                      frame.text.find("files." + what, frame.text("files.other")), name};
    };
    if (file == store.slot(Mode::endless).path()) {
        return as("slot", Icon::infinity);
    }
    if (file == store.slot(Mode::waves).path()) {
        return as("waves", Icon::flag);
    }
    if (file == store.slot(Mode::campaign).path()) {
        return as("battle", Icon::sword);
    }
    return file == store.profile().path() ? as("profile", Icon::crown) : as(name, Icon::clock);
}

ExportGroup shelved_games(const Frame& frame, const char* heading, const std::string& id,
                          std::span<const Shelved> games, Icon icon) {
    ExportGroup group{heading};
    for (const Shelved& game : games) {
        group.exports.push_back({frame.calls(id + std::to_string(group.exports.size()),
                                             &Transfer::export_file, game.file),
                                 icon, describe(frame, game), game.date});
    }
    return group;
}

std::array<ExportGroup, 3> export_groups(const Frame& frame) {
    const Text& text = frame.text;
    const Transfer::Stock& stock = frame.app.transfer.stock;
    ExportGroup own{"files.export"};
    if (frame.app.play.session) {
        own.exports = {{frame.calls("export.game", &Transfer::export_game), Icon::tower,
                        text("files.game"), text("files.game.note")},
                       {frame.calls("export.recording", &Transfer::export_recording), Icon::film,
                        text("files.recording"), text("files.recording.note")}};
    }
    for (const std::filesystem::path& file : stock.files) {
        own.exports.push_back(stored_file(frame, file));
    }
    return {own,
            shelved_games(frame, "library.unfinished", "export.unfinished.", stock.unfinished,
                          Icon::clock),
            shelved_games(frame, "library.replays", "export.replay.", stock.replays, Icon::film)};
}

void draw_export(const Frame& frame, Rect rect, const Export& offer) {
    Rect inside = frame.ui.card(rect, offer.control, colour::round, false).inset(9, 7);
    frame.emblem(inside.cut_left(inside.h, 10), offer.icon, colour::round);
    frame.ui.icon(inside.cut_right(26, 4), Icon::save, 16, lit(colour::gold));
    frame.ui.text(inside.cut_top(inside.h * 0.55F), offer.title, type::strong);
    frame.ui.text(inside, offer.note, type::note);
}

} // namespace

void draw_files(const Frame& frame) {
    const Text& text = frame.text;
    const std::size_t columns = frame.layout.portrait ? 1 : 2;
    const std::array<ExportGroup, 3> groups = export_groups(frame);
    const float width = std::min(620.F, frame.layout.room.w - 48);
    const bool opened_rules = frame.app.built_in == nullptr && !frame.app.standard;
    float height = 62 + frame.ui.paragraph_height(width, text("files.open.note"), type::note) +
                   (opened_rules ? 52.F : 0.F);
    for (const ExportGroup& group : groups) {
        const std::size_t rows = (group.exports.size() + columns - 1) / columns;
        height += rows == 0 ? 0 : 26 + 62 * static_cast<float>(rows);
    }
    const Rect inside =
        frame.sheet(620, height, text("files"), frame.opens("files.close", Overlay::none));
    frame.ui.scroll("files", inside, [&](Rect& rest) {
        frame.ui.button(rest.cut_top(44, 8), frame.calls("import", &Transfer::choose_files),
                        {text("files.open"), Icon::load, Tone::gold});
        rest.cut_top(frame.ui.paragraph(rest, text("files.open.note"), type::note), 10);
        if (opened_rules) {
            frame.ui.button(
                rest.cut_top(44, 8),
                frame.calls("standard_rules", &Transfer::play_by, std::vector<Source>()),
                {text("files.standard"), Icon::restart});
        }
        for (const ExportGroup& group : groups) {
            if (!group.exports.empty()) {
                frame.section(rest.cut_top(20, 6), text(group.heading));
            }
            Frame::grid(rest, group.exports.size(), columns, 54, [&](std::size_t which, Rect rect) {
                draw_export(frame, rect, group.exports[which]);
            });
        }
    });
}

} // namespace td::play
