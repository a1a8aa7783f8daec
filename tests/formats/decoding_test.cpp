#include "support/decoding.hpp"
#include "support/words.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace turtlemaze {

namespace {

using namespace std::string_literals;

TEST(Decoding, AByteOrderMarkNamesTheEncoding) {
    for (const std::string& bytes :
         {"\xEF\xBB\xBF#\xF0\x9F\x90\xA2"s, "\xFF\xFE#\0\x3D\xD8\x22\xDC"s,
          "\xFE\xFF\0#\xD8\x3D\xDC\x22"s, "\xFF\xFE\0\0#\0\0\0\x22\xF4\x01\0"s,
          "\0\0\xFE\xFF\0\0\0#\0\x01\xF4\x22"s})
        EXPECT_EQ(asPlainUtf8(bytes), "#🐢");
}

TEST(Decoding, ADamagedUnitSpoilsOnlyItself) {
    EXPECT_EQ(asPlainUtf8("\xEF\xBB\xBF#\xE9S"), "#\uFFFDS");
    EXPECT_EQ(asPlainUtf8("\xFF\xFE#\0\x3D\xD8S\0G"s), "#\uFFFDS\uFFFD");
}

TEST(Decoding, ALongTextIsWhole) {
    std::string bytes = "\xFF\xFE";
    std::string text;
    for (int count = 0; count < 20'000; ++count) {
        bytes += "\x88\x25";
        text += "█";
    }
    EXPECT_EQ(asPlainUtf8(bytes), text);
}

TEST(Decoding, ARealNumberIsDecimal) {
    EXPECT_EQ(parseReal("+1.5e1"), 15);
    EXPECT_EQ(parseReal("-Infinity"), -HUGE_VAL);
    EXPECT_EQ(parseReal("1e999"), HUGE_VAL);
    EXPECT_EQ(parseReal("1e-999"), 0);
    for (const char* text : {"", "+", "+-1", " 1", "1,5", "0x10", "nan"})
        EXPECT_EQ(parseReal(text), std::nullopt) << text;
}

} // namespace

} // namespace turtlemaze
