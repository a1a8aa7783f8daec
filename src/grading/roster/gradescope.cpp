#include "grading/roster/layouts.hpp"
#include "support/error.hpp"

#include <yaml.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <tuple>

namespace turtlemaze {

namespace {

/// A YAML file, as far as it takes to walk one. A node that is not there is null, and empty.
class YamlFile {
public:
    using Node = const yaml_node_t*;

    explicit YamlFile(const StoredFile& file) {
        const std::unique_ptr<std::FILE, int (*)(std::FILE*)> in(
            std::fopen(file.place.c_str(), "rbe"), std::fclose);
        if (!in)
            throw Error("{}: It cannot be read: {}.", file.path,
                        file.problem.empty() ? systemReason() : file.problem);
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        yaml_parser_set_input_file(&parser, in.get());
        const bool isLoaded = yaml_parser_load(&parser, &m_document) != 0;
        const char* problem = parser.problem != nullptr ? parser.problem : "out of memory";
        const std::size_t line = parser.problem_mark.line + 1;
        yaml_parser_delete(&parser);
        if (!isLoaded)
            throw Error("{}: line {}: {}. Export the submissions from Gradescope again.", file.path,
                        line, problem);
    }
    YamlFile(const YamlFile&) = delete;
    YamlFile& operator=(const YamlFile&) = delete;
    ~YamlFile() { yaml_document_delete(&m_document); }

    Node root() { return yaml_document_get_root_node(&m_document); }

    static std::string textOf(Node node) {
        if (node == nullptr || node->type != YAML_SCALAR_NODE)
            return {};
        return {reinterpret_cast<const char*>(node->data.scalar.value), node->data.scalar.length};
    }

    std::vector<Node> itemsOf(Node node) {
        std::vector<Node> items;
        if (node != nullptr && node->type == YAML_SEQUENCE_NODE)
            for (const int index :
                 std::span(node->data.sequence.items.start, node->data.sequence.items.top))
                items.push_back(yaml_document_get_node(&m_document, index));
        return items;
    }

    /// Without the colon that Ruby puts before a key.
    std::map<std::string, Node> fieldsOf(Node node) {
        std::map<std::string, Node> fields;
        if (node == nullptr || node->type != YAML_MAPPING_NODE)
            return fields;
        for (const yaml_node_pair_t& pair :
             std::span(node->data.mapping.pairs.start, node->data.mapping.pairs.top)) {
            const std::string key = textOf(yaml_document_get_node(&m_document, pair.key));
            fields[key.substr(key.starts_with(':') ? 1 : 0)] =
                yaml_document_get_node(&m_document, pair.value);
        }
        return fields;
    }

private:
    yaml_document_t m_document{};
};

struct DatedHandIn {
    HandIn handIn;
    std::string created; ///< year first, so that it sorts as text
};

std::map<std::string, DatedHandIn> readGradescopeMetadata(const StoredFile& file) {
    std::map<std::string, DatedHandIn> byFolder;
    YamlFile yaml(file);
    for (const auto& [folder, node] : yaml.fieldsOf(yaml.root())) {
        auto fields = yaml.fieldsOf(node);
        DatedHandIn dated{{.key = folder}, YamlFile::textOf(fields["created_at"])};
        for (const YamlFile::Node submitter : yaml.itemsOf(fields["submitters"])) {
            auto facts = yaml.fieldsOf(submitter);
            const auto fact = [&](const char* key) {
                const std::string text = YamlFile::textOf(facts[key]);
                return isOneOf(text, {"~", "null"}) ? "" : text;
            };
            dated.handIn.students.push_back({.name = fact("name").empty() ? folder : fact("name"),
                                             .id = fact("sid"),
                                             .email = fact("email"),
                                             .system = CourseSystem::Gradescope});
        }
        if (dated.handIn.students.empty())
            dated.handIn.students.push_back({.name = folder, .system = CourseSystem::Gradescope});
        byFolder[folder] = std::move(dated);
    }
    return byFolder;
}

/// A name alone does not make two submitters one person, nor does an id that both mistyped.
std::string identityOf(const Submitter& student) {
    if (!student.email.empty())
        return lowercase(student.email);
    return student.id.empty() ? "" : student.id + '/' + student.name;
}

std::vector<HandIn> newestOfEach(std::vector<DatedHandIn> all) {
    std::ranges::stable_sort(all, std::greater(), [](const DatedHandIn& dated) {
        return std::tuple(dated.created, dated.handIn.key.size(), dated.handIn.key);
    });
    std::vector<HandIn> kept;
    std::map<std::string, std::size_t> newest;
    for (DatedHandIn& dated : all) {
        std::erase_if(dated.handIn.students, [&](const Submitter& student) {
            const std::string identity = identityOf(student);
            if (identity.empty())
                return false;
            const auto [place, isNew] = newest.try_emplace(identity, kept.size());
            if (!isNew && place->second < kept.size())
                kept[place->second].notes = {"This is the newest of several hand-ins."};
            return !isNew;
        });
        if (!dated.handIn.students.empty())
            kept.push_back(std::move(dated.handIn));
    }
    return kept;
}

} // namespace

std::vector<HandIn> takeGradescopeHandIns(std::vector<Download>& downloads) {
    std::vector<DatedHandIn> all;
    for (Download& download : downloads) {
        const auto metadata =
            std::ranges::find(download.files, gradescopeMetadata, &StoredFile::path);
        if (metadata == download.files.end())
            continue;
        std::map<std::string, DatedHandIn> byFolder = readGradescopeMetadata(*metadata);
        std::erase_if(download.files, [&](const StoredFile& file) {
            const auto owner = byFolder.find(file.top());
            if (owner == byFolder.end())
                return file.path == gradescopeMetadata;
            owner->second.handIn.files.push_back(file.liesInFolder() ? file.renamed(file.belowTop())
                                                                     : file);
            return true;
        });
        for (auto& [folder, dated] : byFolder)
            all.push_back(std::move(dated));
    }
    return newestOfEach(std::move(all));
}

} // namespace turtlemaze
