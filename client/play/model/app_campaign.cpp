// The commander's profile, between battles and at their end.
#include <model/app.hpp>

namespace td::play {

void App::open_campaign() {
    if (!may_leave([this] { open_campaign(); })) {
        return;
    }
    const common::StoredFile::Found found = store_.profile().read();
    if (!check_found(store_.profile(), found, [this] { open_campaign(); })) {
        if (session) {
            go_to(Screen::start);
        }
        return;
    }
    const LoadedProfile loaded =
        found.file ? *load_profile(rules, found.file->text) : LoadedProfile{};
    warn(loaded.details);
    camp.profile = loaded.profile;
    camp.level = camp.profile.level;
    camp.tab = CampaignTab::battle;
    go_to(Screen::campaign);
}

void App::start_battle() {
    if (Result<Loadout> loadout = loadout_for(rules, camp.profile, camp.level, camp.stage)) {
        start({.mode = Mode::campaign, .loadout = std::move(*loadout)});
    } else {
        refuse_start(loadout.status());
    }
}

void App::change_profile(const Store::ProfileChange& change) {
    Status refusal;
    const Result<Profile> changed = store_.change_profile([&](const Profile& now) {
        camp.profile = now;
        Result<Profile> wanted = change(now);
        refusal = wanted.status();
        return wanted;
    });
    if (!refusal) {
        notify(text.of("error", refusal.error()), true);
    } else if (check_written(changed.status())) {
        camp.profile = *changed;
    }
    camp.level = std::min(camp.level, camp.profile.level);
}

void App::buy(PerkKind perk) {
    change_profile([&](const Profile& now) { return buy_perk(rules, now, perk); });
}

void App::wear(EquipmentKind piece, bool on) {
    change_profile(
        [&](const Profile& now) { return on ? equip(rules, now, piece) : unequip(now, piece); });
}

void App::settle_battle() {
    if (!session) {
        return;
    }
    const std::optional<Outcome> result = outcome(session->game());
    if (!result || session->replay() != nullptr || session->payment.settlement ||
        launch_.folder.empty()) {
        return;
    }
    const Payment unwritten{.problem = text("result.unwritten"), .can_retry = true};
    if (!check_found(store_.profile(), store_.profile().read(), [this] { settle_battle(); })) {
        session->payment = unwritten;
        return;
    }
    Payment payment;
    Status refusal;
    const Result<Profile> paid = store_.change_profile([&](const Profile& now) -> Result<Profile> {
        Result<Settlement> settled = settle(rules, now, *result);
        refusal = settled.status();
        if (!settled) {
            return refusal;
        }
        payment = {std::move(*settled), now.level};
        return payment.settlement->profile;
    });
    if (!refusal) {
        payment = {.problem = text(refusal.error() == Error::already_paid ? "result.paid_before"
                                                                          : "result.foreign")};
    } else if (!check_written(paid.status())) {
        payment = unwritten;
    }
    session->payment = std::move(payment);
}

} // namespace td::play
