// A sort whose ties fall alike on every platform. std::stable_sort would do, but Clang finds a
// deprecated call in GCC 12's.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace td::sim {

// From the least key up. Ties keep their order.
template <class Item, class Key>
void sort_by(std::vector<Item>& items, const Key& key) {
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        order.emplace_back(std::invoke(key, items[i]), i);
    }
    std::ranges::sort(order);
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const auto& [value, position] : order) {
        sorted.push_back(std::move(items[position]));
    }
    items = std::move(sorted);
}

} // namespace td::sim
