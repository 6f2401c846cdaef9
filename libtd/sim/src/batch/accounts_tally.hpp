// One variant's accounts, and its trials of perks and pieces, added up in any mode.
#pragma once

#include "batch/iteration.hpp"
#include "batch/statistics.hpp"
#include "explanation.hpp"

namespace td::sim {

class AccountsTally {
public:
    AccountsTally(const Rules& rules, int lives);

    void add(const Career& career);
    // Needs Findings::towers to be set. `parts` is as in Scale.
    void report(Findings& findings, Explanation& explanation, double parts) const;

private:
    struct Leaks {
        Mean count{};
        Mean lives{};
    };
    struct Trials {
        Paired won{};
        Paired front{};
        Bout with{}; // Sums, where both battles were won.
        Bout without{};
    };

    Rules rules_;
    double lives_;
    Accounts sum_;
    std::vector<Leaks> leaks_;
    std::map<int, Trials> trials_;
};

} // namespace td::sim
