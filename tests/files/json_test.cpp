#include "support.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

#include <bit>
#include <clocale>
#include <cmath>
#include <locale>
#include <random>

namespace td::files_test {
namespace {

Status parse_status(std::string_view text) {
    json::Reading reading;
    reading.open("a.json", text);
    return reading.status();
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(Json, EveryDoubleReadsBackBitForBit) {
    std::mt19937_64 engine(1);
    std::vector<double> numbers{0.1, 20.4, 5e-324, 1.7976931348623157e308, 0x1p53, 1e19, 1e21};
    while (numbers.size() < 50'000) {
        if (const auto number = std::bit_cast<double>(engine()); std::isfinite(number)) {
            numbers.push_back(number);
        }
    }
    json::Writer out;
    out.array();
    for (const double number : numbers) {
        out.value(number);
    }
    json::Reading reading;
    const std::vector<json::Node> items = reading.open("", out.end().take()).items();
    ASSERT_EQ(items.size(), numbers.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        ASSERT_EQ(items[i].number(), numbers[i]);
    }
    EXPECT_EQ(json::number_text(20.4), "20.4");
}

TEST(Json, ReadsTheSameHoweverItWasSaved) {
    const std::string plain = R"({"name": "탑🏰", "count": 3})";
    const std::u16string wide = uR"({"name": "탑🏰", "count": 3})";
    for (const std::string& text :
         {plain, "\xef\xbb\xbf" + plain, as_utf16(wide, false), as_utf16(wide, true),
          "\xff\xfe" + as_utf16(wide, false), "\xfe\xff" + as_utf16(wide, true),
          edited(plain, ", ", ",\r\n\t") + "\r\n", edited(plain, "3", "3.0"),
          edited(plain, "3", "0.3e1,"), edited(plain, "count", "COUNT"),
          edited(plain, "탑🏰", R"(\ud0d1\ud83c\udff0)"),
          "// \xbc\xb3\xb8\xed\n" + edited(plain, ":", "/* a */:/**/") + " // end"}) {
        json::Reading reading;
        {
            json::Object root = reading.open("a.json", text).object();
            EXPECT_EQ(root.need("name").text(), "탑🏰");
            EXPECT_EQ(root.need("count").integer(0, 9), 3);
        }
        EXPECT_TRUE(reading.ok()) << reading.status().reason();
    }
}

// check-files.sh also gives the C library such a locale, through TD_COMMA_LOCALE.
TEST(Json, ADecimalCommaLocaleChangesNothing) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const Game game = *Game::create(standard(), {.gold = 12345.5});
    const std::string usual = save(game);
    const std::locale before = std::locale::global(std::locale(std::locale(), new Comma));
    if (const char* name = std::getenv("TD_COMMA_LOCALE")) {
        EXPECT_NE(std::setlocale(LC_ALL, name), nullptr);
        EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    }
    EXPECT_EQ(standard_rules().fingerprint(), standard().fingerprint());
    EXPECT_EQ(save(game), usual);
    EXPECT_EQ(load(standard(), usual)->game.gold(), 12345.5);
    std::locale::global(before);
}

TEST(Json, BrokenTextIsRefusedAtItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "the file is empty"},
        {"{\"a\": 1\n \"b\": 2}", "a.json:2:2: unexpected \"b\": 2}; is a comma"},
        {"{\"한글\": nope}", "a.json:1:8: 한글: unexpected nope"},
        {"{'a': 1}", "plain double quotes"},
        {"{\"a\": [1,\n", "the bracket on line 1 is not closed"},
        {"{} {}", "after the end"},
        {R"({"a": [1e999]})", "a[0]: 1e999 is too large"},
        {R"({"a": NaN})", "unexpected NaN"},
        {"{\"a\": \"\xbc\xb3\"}", "must be UTF-8"},
        {"{\"b\": {\"a\": 1,\n\"A\": 2}}", "2:1: b.A: repeated key \"A\", first given on line 1"},
        {"\xff\xfe{", "neither UTF-8 nor UTF-16"}};
    for (const auto& [text, complaint] : cases) {
        EXPECT_TRUE(refused_with(parse_status(text), complaint));
    }
}

TEST(Json, NestingAndSizeHaveLimits) {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_TRUE(parse_status(nested(limits::json_nesting)));
    EXPECT_EQ(parse_status(nested(limits::json_nesting + 1)).error(), Error::limit_reached);
    EXPECT_EQ(parse_status(nested(1'000'000)).error(), Error::limit_reached);
    EXPECT_TRUE(refused_with(parse_status(std::string(limits::file_bytes + 1, ' ')), "256 MiB"));
}

TEST(Json, GathersEveryFaultAndSuggestsTheLikelyWord) {
    json::Reading reading;
    {
        json::Object root =
            reading.open("a.json", R"({"prise": 1, "rows": 2.5, "stat": "rnage"})").object();
        EXPECT_EQ(root.need("price").number(json::positive, 7), 7);
        EXPECT_EQ(root.need("rows").integer(1, 9, 4), 4);
        EXPECT_EQ(root.need("stat").one_of(all_stats, "stat"), Stat{});
        root.need("name");
    }
    EXPECT_EQ(reading.status().reason(),
              "a.json:1:1: missing key \"name\"\n"
              "a.json:1:2: prise: unknown key \"prise\"; did you mean \"price\"?\n"
              "a.json:1:22: rows: expected a whole number from 1 to 9, found 2.5\n"
              "a.json:1:35: stat: unknown stat \"rnage\"; did you mean \"range\"?");
}

TEST(Json, SixtyFourBitsSurviveAsNumbersAndAsHex) {
    json::Reading reading;
    const auto items = reading.open("", R"([18446744073709551615, "0xFF", "10", 7.0, -1])").items();
    EXPECT_EQ(items[0].bits(), UINT64_MAX);
    EXPECT_EQ(items[1].bits(), 255U);
    EXPECT_EQ(items[3].bits(), 7U);
    EXPECT_TRUE(reading.ok());
    EXPECT_EQ(items[2].bits(), 0U) << "ten, or sixteen?";
    EXPECT_EQ(items[4].bits(), 0U);
    EXPECT_EQ(reading.fault_count(), 2U);
}

TEST(Json, AnyTextIsWrittenAsText) {
    json::Reading reading;
    const std::string written = json::Writer().value("\"\\\n\x01탑\xff").take();
    EXPECT_EQ(reading.open("", written).text(), "\"\\\n\x01탑\xef\xbf\xbd");
}

} // namespace
} // namespace td::files_test
