#include "students/run/output_keeper.hpp"

#include "support/decoding.hpp"
#include "trace/text_lines.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace turtlemaze {

namespace {

constexpr std::size_t mostBytes = 256'000'000;
constexpr std::size_t enoughBytes = 8'000'000; // to replay, and to see that it repeats itself
constexpr std::size_t lastTalkBytes = 64'000;  // for its result, or what it says of a crash

/// Whether `keyword` is one that goes with events, or one of the kit's own.
bool accompaniesEvents(std::string_view keyword) {
    return isOneOf(keyword, {"line", "local", "say"}) ||
           (keyword.size() > 1 && keyword[0] == '@' && keyword[1] >= 'a' && keyword[1] <= 'z');
}

} // namespace

bool OutputKeeper::keep(std::string_view more) {
    m_bytesSinceNews += more.size();
    const std::size_t end = more.find_last_of("\r\n") + 1;
    if (end > 0) {
        keepLines(m_unfinishedLine.append(more.substr(0, end)));
        m_unfinishedLine.clear();
    }
    m_unfinishedLine += more.substr(end);
    if (m_unfinishedLine.size() > enoughBytes) {
        keepTalk(m_unfinishedLine);
        m_unfinishedLine.clear();
    }
    if (m_events > mostEvents())
        m_excess = fmt::format("It made over {} events for each square of the maze",
                               grouped(m_eventsForEachSquare));
    else if (std::max(m_bytesSinceNews, m_text.size()) > mostBytes)
        m_excess = fmt::format("It printed over {} MB", mostBytes / 1'000'000);
    return m_excess.empty();
}

void OutputKeeper::keepLines(std::string_view lines) {
    std::size_t kept = 0;
    for (std::size_t at = 0; (at = lines.find('@', at)) != std::string_view::npos;) {
        const std::size_t end = std::min(lines.find('\n', at), lines.size() - 1) + 1;
        const std::size_t begin = std::exchange(at, end);
        if (begin > 0 && lines[begin - 1] != '\n' && lines[begin - 1] != '\r')
            continue;
        const std::string_view line = lines.substr(begin, end - begin);
        const std::string_view keyword = line.substr(1, line.find_first_of(" \t\r\n") - 1);
        const bool isEvent = kindNamed(keyword).has_value();
        if (!isEvent && !accompaniesEvents(keyword))
            continue;
        keepTalk(lines.substr(kept, begin - kept));
        kept = end;
        if (isEvent)
            keepEvent(line);
        else
            m_text += line;
    }
    keepTalk(lines.substr(kept));
}

void OutputKeeper::keepTalk(std::string_view talk) {
    // Without events the talk is all that there is to judge. And a line that is begun is ended.
    if (m_events == 0 || m_talkKept < enoughBytes) {
        m_text += talk;
        m_talkKept += talk.size();
        if (m_events > 0 && m_talkKept >= enoughBytes && !m_text.ends_with('\n'))
            m_text += '\n';
        return;
    }
    if (talk != "\n")
        m_lastTalk += talk;
    if (m_lastTalk.size() > 2 * lastTalkBytes) {
        const std::size_t cut = m_lastTalk.size() - lastTalkBytes;
        m_lastTalk.erase(0, std::min(m_lastTalk.find('\n', cut), m_lastTalk.size() - 1));
    }
}

void OutputKeeper::keepEvent(std::string_view line) {
    m_text += line;
    ++m_events;
    if (isNew(line)) {
        m_endOfNews = m_text.size();
        m_bytesSinceNews = 0;
    }
}

bool OutputKeeper::isNew(std::string_view line) {
    constexpr std::size_t menuLines = 100'000;
    constexpr std::size_t linesForEachSquare = 16;
    return m_seen.size() < menuLines + linesForEachSquare * m_squares &&
           m_seen.insert(std::hash<std::string_view>()(line)).second;
}

void OutputKeeper::finish() {
    keepLines(m_unfinishedLine);
    if (!m_lastTalk.empty())
        m_text.append(1, '\n').append(m_lastTalk);
}

void OutputKeeper::dropRepeats() {
    // The kit's last line only says where it was stopped, which is no news, but must be kept.
    const std::size_t whereStopped =
        std::max(m_text.rfind("\n@@fault ") + 1, m_text.rfind("\n@@frames ") + 1);
    if (m_events == 0 && m_text.size() > enoughBytes) {
        std::string_view before;
        forEachLine(m_text, [&](const TraceLine& line) {
            const std::string_view text = line.rest();
            if (std::exchange(before, text) != text && !text.starts_with("@@") && isNew(text))
                m_endOfNews = text.data() + text.size() - m_text.data();
        });
    }
    std::size_t kept = std::min(m_text.size(), m_endOfNews + enoughBytes);
    if (const std::size_t end = std::string_view(m_text).substr(0, kept).rfind('\n');
        end != std::string::npos)
        kept = end + 1;
    std::string lastLine;
    if (whereStopped > 0 && whereStopped >= kept)
        lastLine = '\n' +
                   m_text.substr(whereStopped, m_text.find('\n', whereStopped) - whereStopped) +
                   '\n';
    m_text.resize(kept);
    m_text += lastLine;
    m_text.shrink_to_fit();
}

std::string OutputKeeper::takeText(bool wasStopped) {
    if (wasStopped)
        dropRepeats();
    // Bytes that would make it no text at all.
    for (char& byte : m_text)
        if (const auto code = static_cast<unsigned char>(byte);
            code >= 0xFE ||
            (code < ' ' && std::string_view("\t\n\r\x1b").find(byte) == std::string_view::npos))
            byte = ' ';
    return asPlainUtf8(std::move(m_text));
}

} // namespace turtlemaze
