// Aligned tables for people.
#pragma once

#include <string>
#include <vector>

namespace td::cli {

// At most `decimals` decimals, without trailing zeros; from 1e15 on, with an exponent.
std::string figure(double number, int decimals = 2);

class Table {
public:
    // A heading that begins with '<' makes a column of text, aligned left. The others align right.
    explicit Table(std::vector<std::string> headings);
    void add(std::vector<std::string> cells);
    void print() const;

private:
    std::vector<bool> left_;
    std::vector<std::vector<std::string>> rows_;
};

} // namespace td::cli
