// A host that uses td::sim, on several threads.
#include <td/sim/batch.hpp>

#include <cstdio>

int main() {
    const td::Result<td::sim::Results> results = td::sim::simulate(1, 2, 4, {}, {.threads = 4});
    std::puts((results ? td::sim::to_json(*results) : std::string(results.reason())).c_str());
    return results ? 0 : 1;
}
