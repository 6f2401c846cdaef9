#include <model/app.hpp>

namespace td::play {

void Campaign::open() {
    if (!app_.library.may_leave([this] { open(); })) {
        return;
    }
    const common::StoredFile::Found found = app_.store.profile().read();
    if (!app_.dialogs.check_found(app_.store.profile(), found, [this] { open(); })) {
        if (app_.play.session) {
            app_.go_to(Screen::start);
        }
        return;
    }
    const LoadedProfile loaded =
        found.file ? *load_profile(app_.rules, found.file->text) : LoadedProfile{};
    app_.dialogs.warn(loaded.details);
    camp.profile = loaded.profile;
    camp.level = camp.profile.level;
    camp.tab = CampaignTab::battle;
    app_.go_to(Screen::campaign);
}

void Campaign::start_battle() {
    if (Result<Loadout> loadout = loadout_for(app_.rules, camp.profile, camp.level, camp.stage)) {
        app_.play.start({.mode = Mode::campaign, .loadout = std::move(*loadout)});
    } else {
        app_.play.refuse_start(loadout.status());
    }
}

void Campaign::buy(PerkKind perk) {
    change_profile([&](const Profile& now) { return buy_perk(app_.rules, now, perk); });
}

void Campaign::wear(EquipmentKind piece, bool on) {
    change_profile([&](const Profile& now) {
        return on ? equip(app_.rules, now, piece) : unequip(now, piece);
    });
}

void Campaign::settle() {
    if (!app_.play.session) {
        return;
    }
    const std::optional<Outcome> result = outcome(app_.play.session->game());
    if (!result || app_.play.session->replay() != nullptr ||
        app_.play.session->payment.settlement || !app_.store.is_open()) {
        return;
    }
    const Payment unwritten{.problem = app_.text("result.unwritten"), .can_retry = true};
    if (!app_.dialogs.check_found(app_.store.profile(), app_.store.profile().read(),
                                  [this] { settle(); })) {
        app_.play.session->payment = unwritten;
        return;
    }
    Payment payment;
    Status refusal;
    const Result<Profile> paid =
        app_.store.change_profile([&](const Profile& now) -> Result<Profile> {
            Result<Settlement> settled = td::settle(app_.rules, now, *result);
            refusal = settled.status();
            if (!settled) {
                return refusal;
            }
            payment = {std::move(*settled), now.level};
            return payment.settlement->profile;
        });
    if (!refusal) {
        payment = {.problem =
                       app_.text(refusal.error() == Error::already_paid ? "result.paid_before"
                                                                        : "result.foreign")};
    } else if (!app_.dialogs.check_written(paid.status())) {
        payment = unwritten;
    }
    app_.play.session->payment = std::move(payment);
}

void Campaign::change_profile(const Store::ProfileChange& change) {
    Status refusal;
    const Result<Profile> changed = app_.store.change_profile([&](const Profile& now) {
        camp.profile = now;
        Result<Profile> wanted = change(now);
        refusal = wanted.status();
        return wanted;
    });
    if (!refusal) {
        app_.dialogs.notify(app_.text.of("error", refusal.error()), true);
    } else if (app_.dialogs.check_written(changed.status())) {
        camp.profile = *changed;
    }
    camp.level = std::min(camp.level, camp.profile.level);
}

void Campaign::fight_again(const Loadout& last) {
    open();
    if (app_.screen == Screen::campaign) {
        camp.level = std::min(last.level, camp.profile.level);
        camp.stage = last.stage;
        start_battle();
    }
}

} // namespace td::play
