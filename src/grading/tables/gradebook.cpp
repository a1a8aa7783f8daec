#include "grading/tables/gradebook.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace turtlemaze {

/// Systems drop some punctuation when they make a file's name of a person's.
static std::string bareName(std::string_view name) {
    std::string bare = foldedName(name);
    std::erase_if(bare, [](unsigned char letter) {
        return letter < 0x80 && !isAsciiLetter(letter) && !isAsciiDigit(letter);
    });
    return bare;
}

template <typename Read>
static auto namingGradebook(const std::string& path, Read read) {
    try {
        return read();
    } catch (const Error& failure) {
        throw Error(failure.diagnostic().at(path));
    }
}

static CsvSheet sheetAt(const std::string& path) {
    const std::string bytes = bytesOfTable(path);
    return namingGradebook(path, [&] { return CsvSheet(bytes); });
}

Gradebook::Gradebook(const std::string& path, const std::string& column,
                     std::optional<double> points)
    : m_sheet(sheetAt(path)),
      m_form(namingGradebook(path, [&] { return formOfGradebook(m_sheet, column); })) {
    const double maximum = m_form.maximum.value_or(0);
    m_points = points.value_or(maximum > 0 ? maximum : 100);
    // Canvas takes more as extra credit.
    if (m_form.system == CourseSystem::Moodle && maximum > 0 && m_points > maximum)
        throw Error("{}: Its grades go up to {:g}, so Moodle would refuse scores out of {:g}. Give "
                    "fewer --points.",
                    path, maximum, m_points);
}

std::vector<std::size_t> Gradebook::peopleFor(const Submitter& student) const {
    using Person = GradebookForm::Person;
    const auto those = [&](const std::function<bool(const Person&)>& fits) {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < m_form.people.size(); ++index)
            if (fits(m_form.people[index]))
                found.push_back(index);
        return found;
    };
    const auto withOther = [&](const std::string& text, std::string (*plain)(std::string_view)) {
        const std::string wanted = plain(text);
        return those([&](const Person& person) {
            return !wanted.empty() && std::ranges::count(person.others, wanted, plain) > 0;
        });
    };
    const std::string name = bareName(student.name);
    if (student.system == m_form.system) {
        std::vector<std::size_t> byId =
            those([&](const Person& one) { return one.id == student.id; });
        if (student.system == CourseSystem::Canvas ||
            (byId.size() == 1 && bareName(m_form.people[byId.front()].name) == name))
            return byId;
        // Moodle numbers its groups apart from its participants.
        const std::vector<std::size_t> members = withOther(student.name, bareName);
        return members.empty() ? byId : members;
    }
    // Another system's ids may equal this one's by chance, and so are not held against those.
    for (const std::string& text : {student.email, student.id, student.name})
        if (std::vector<std::size_t> found = withOther(text, lowercase); found.size() == 1)
            return found;
    const std::vector<std::size_t> namesakes =
        those([&](const Person& person) { return !name.empty() && bareName(person.name) == name; });
    return namesakes.size() == 1 ? namesakes : std::vector<std::size_t>();
}

Gradebook::Filled Gradebook::filled(const std::vector<ClassRow>& rows,
                                    const std::vector<std::optional<double>>& shares) const {
    std::map<std::size_t, std::vector<std::size_t>> claims; // rows, by person
    std::vector<std::string> unplaced;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::vector<std::size_t> people = peopleFor(rows[index].student);
        for (const std::size_t person : people)
            claims[person].push_back(index);
        if (people.empty())
            unplaced.push_back(rows[index].student.name);
    }
    CsvSheet sheet = m_sheet;
    std::size_t written = 0;
    std::size_t replaced = 0;
    for (const auto& [person, claimants] : claims) {
        if (claimants.size() > 1) {
            for (const std::size_t index : claimants)
                unplaced.push_back(rows[index].student.name);
            continue;
        }
        const std::size_t row = m_form.people[person].row;
        const std::string earlier = sheet.at(row, m_form.column);
        const std::optional<double> share = shares[claimants.front()];
        if (!share || lowercase(earlier) == "ex") // excused
            continue;
        std::string score = scoreText(*share, m_points);
        const std::optional<double> earlierScore = numberInCell(earlier);
        replaced += earlierScore && earlierScore != numberInCell(score) ? 1 : 0;
        std::ranges::replace(score, '.', m_form.hasDecimalComma ? ',' : '.');
        sheet.set(row, m_form.column, score);
        ++written;
    }
    Filled result{sheet.bytes(),
                  {fmt::format("The gradebook's column '{}' has {} out of {:g}, for its {}.",
                               m_form.title, counted(written, "new score"), m_points,
                               counted(m_form.people.size(), "student"))}};
    if (replaced > 0)
        result.notes.push_back(fmt::format("That changes {}.", counted(replaced, "earlier score")));
    if (!unplaced.empty())
        result.notes.push_back(
            fmt::format("No row of the gradebook is clearly that of {}.", listed(unplaced, "or")));
    return result;
}

} // namespace turtlemaze
