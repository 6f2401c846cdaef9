#include <ui/ui.hpp>

#include <utility>

namespace td::play {

void Ui::begin(const Layout& layout, bool touch) {
    restart(layout.window, layout.scale);
    window_ = layout.window;
    safe_ = layout.safe;
    large_ = layout.large;
    touch_ = touch;
    placed_.clear();
    clear_ = {};
    unsettled_ = false;
    // A list that was closed opens again at its top.
    std::erase_if(lists_, [](const auto& entry) { return !entry.second.shown; });
    for (auto& [id, list] : lists_) {
        list.shown = false;
    }
}

Ui::Feel Ui::control(Rect rect, Control control) {
    const bool live = control.refusal.empty() && (control.action || control.slide);
    const Feel feel{live && hovered == control.id, live && pressed == control.id};
    if (!focused.empty() && focused == control.id) {
        border(rect.inset(-3), 12, colour::white, 2);
        focus_rect_ = rect;
    }
    const Rect seen = rect.overlap(clip());
    placed_.push_back({seen, std::move(control), clip() == window_ ? 0 : rect.h - seen.h});
    return feel;
}

void Ui::shortcut(Key key, Control control) {
    control.key = key;
    placed_.push_back({{}, std::move(control)});
}

void Ui::modal(float dimming) {
    if (dimming > 0) {
        fill(window_, 0, colour::night.faded(dimming));
    }
    placed_ = {{window_, {}}};
    clear_ = {};
    for (auto& [id, list] : lists_) {
        list.rect = {};
    }
}

void Ui::scroll(const std::string& id, Rect rect, const std::function<void(Rect&)>& content) {
    constexpr float endless = 1e6;
    constexpr float bleed = 4; // Room for the shadows and focus rings of what is inside.
    List& list = lists_[id];
    const Rect outer = clip();
    set_clip(rect.inset(-bleed, -2).overlap(outer));
    Rect rest{rect.x, rect.y - list.offset, rect.w, endless};
    focus_rect_ = {};
    content(rest);
    set_clip(outer);

    const float height = rest.y + list.offset - rect.y;
    float offset = list.offset;
    if (follow_focus_ && !focus_rect_.empty()) {
        offset += std::min(0.F, focus_rect_.y - rect.y) +
                  std::max(0.F, focus_rect_.bottom() - rect.bottom());
    }
    offset = std::clamp(offset, 0.F, std::max(0.F, height - rect.h));
    unsettled_ = unsettled_ || std::abs(offset - list.offset) > 0.5F;
    list = {rect, offset, height, true};
    if (height > rect.h + 10) {
        const Rect track{rect.right() + bleed, rect.y, 3, rect.h};
        fill(track, 2, colour::rim.faded(0.12F));
        fill({track.x, track.y + rect.h * offset / height, track.w, rect.h * rect.h / height}, 2,
             colour::rim.faded(0.6F));
    }
}

void Ui::finish(bool with_tooltip, std::optional<Vec> finger) {
    follow_focus_ = false;
    explained = with_tooltip ? hovered : "";
    if (const Placed* owner = find(hovered); owner != nullptr && with_tooltip) {
        tooltip(*owner, finger);
    }
}

const Ui::Placed* Ui::at(Vec point) const {
    const auto found = std::find_if(placed_.rbegin(), placed_.rend(),
                                    [&](const Placed& one) { return one.rect.contains(point); });
    return found == placed_.rend() ? nullptr : &*found;
}

const Ui::Placed* Ui::find(std::string_view id) const {
    const auto found = std::find_if(placed_.begin(), placed_.end(),
                                    [&](const Placed& one) { return one.control.id == id; });
    return found == placed_.end() || id.empty() ? nullptr : &*found;
}

const Ui::Placed* Ui::bound_to(Key key, bool shift) const {
    const Placed* unshifted = nullptr; // Some keyboards need Shift to type a digit or a sign.
    for (const Placed& one : placed_) {
        if (one.control.key == key && one.control.shift == shift) {
            return &one;
        }
        if (one.control.key == key && !one.control.shift) {
            unshifted = &one;
        }
    }
    return unshifted;
}

bool Ui::in_list(Vec point) const {
    return std::ranges::any_of(lists_, [&](const auto& entry) {
        return entry.second.shown && entry.second.rect.contains(point);
    });
}

bool Ui::scroll_at(Vec point, float distance) {
    for (auto& [id, list] : lists_) {
        if (list.shown && list.rect.contains(point)) {
            const float offset =
                std::clamp(list.offset + distance, 0.F, std::max(0.F, list.height - list.rect.h));
            return std::exchange(list.offset, offset) != offset;
        }
    }
    return false;
}

void Ui::focus_next(bool backwards) {
    std::vector<std::string> order;
    for (const Placed& one : placed_) {
        if (one.control.action && one.rect.w > 0) {
            order.push_back(one.control.id);
        }
    }
    if (backwards) {
        std::reverse(order.begin(), order.end());
    }
    const auto now = std::find(order.begin(), order.end(), focused);
    if (!order.empty()) {
        focused = order.end() - now > 1 ? *(now + 1) : order.front();
    }
    follow_focus_ = true;
}

std::string key_label(Key key, bool shift) {
    const std::string prefix = shift ? "Shift+" : "";
    switch (key) {
    case keys::none: return "";
    case keys::escape: return "Esc";
    case keys::enter: return "Enter";
    case keys::remove: return "Del";
    case keys::home: return "Home";
    case keys::f1: return "F1";
    case keys::f5: return "F5";
    case keys::f9: return "F9";
    case keys::f11: return "F11";
    default: return key == Key{' '} ? "Space" : prefix + static_cast<char>(key);
    }
}

} // namespace td::play
