#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/network_builder.h"
#include "core/formats/project/json.h"
#include "core/formats/project/project_file.h"
#include "core/formats/text.h"
#include "core/network/edit/terms.h"

#include <algorithm>
#include <unordered_set>

namespace oddscope::formats {
namespace {

class ProjectReader {
public:
    explicit ProjectReader(Source& source)
        : source_(source), root_(JsonValue::parse(source)), builder_(source, Strictness::Verbatim) {}

    Project read() {
        requireVersion();
        warnOfUnknownKeys(root_, {"format",         "version",     "name",
                                  "description",    "classifier",  "variables",
                                  "baselines",      "instances",   "rules",
                                  "protected",      "order",       "intervals",
                                  "findings",       "example",     "cases",
                                  "cases_encoding", "cases_sheet", "cases_decimal_mark",
                                  "terms",          "aliases",     "cases_header_rows",
                                  "cases_missing"});
        readNetwork();
        Project project;
        if (const auto classifier = root_.find("classifier")) {
            project.classifier = readClassifier(*classifier);
        }
        project.baselines = observations(root_, "baselines");
        for (const JsonValue& instance : root_.itemsOf("instances")) {
            warnOfUnknownKeys(instance, {"name", "observations"});
            project.instances.push_back({instance.textOf("name"), observations(instance, "observations")});
        }
        for (const JsonValue& rule : root_.itemsOf("rules")) {
            warnOfUnknownKeys(rule, {"if", "then", "negated"});
            const auto negated = rule.find("negated");
            project.rules.push_back({observations(rule, "if"), observations(rule, "then"), negated && negated->flag()});
        }
        project.protectedFeatures = variables(root_, "protected");
        project.featureOrder = variables(root_, "order");
        project.intervals = readIntervals();
        project.inHand = {observations(root_, "findings"),
                          observations(root_, "example"),
                          root_.textOf("cases"),
                          root_.textOf("cases_encoding"),
                          root_.textOf("cases_sheet"),
                          readDecimalMark(),
                          readHeaderRows(),
                          readMissingMarks()};
        project.terms = readTerms();
        for (const JsonValue& alias : root_.itemsOf("aliases")) {
            warnOfUnknownKeys(alias, {"variable", "text", "state"});
            const int owner = variable(alias.at("variable"));
            project.aliases.push_back({{owner, state(owner, alias.at("state"))}, alias.at("text").text()});
        }
        project.network = builder_.finish().network;
        return project;
    }

private:
    void requireVersion() const {
        if (root_.textOf("format") != projectFormatName) {
            root_.fail(message("This is a JSON file, but not an Oddscope project."));
        }
        const JsonValue version = root_.at("version");
        if (version.number() > projectVersion) {
            root_.fail(message("This project has format version %1 and comes from a newer Oddscope. This one reads up "
                               "to version %2; update it to open the file.",
                               version.number(), projectVersion));
        }
        if (version.number() < 1) {
            version.fail(message("There is no format version %1.", version.number()));
        }
    }

    void warnOfUnknownKeys(const JsonValue& object, std::initializer_list<std::string_view> known) {
        for (const std::string& key : object.keys()) {
            if (std::ranges::find(known, key) == known.end()) {
                source_.warn(nowhere,
                             message("The unknown key \"%1\" was ignored, and will not be saved.", excerpt(key)));
            }
        }
    }

    /// The builder knows no paths, so this gives the path of `value` to the errors of `step`.
    template <typename Step>
    static auto within(const JsonValue& value, Step step) {
        try {
            return step();
        } catch (const FileError& error) {
            value.fail(error.cause());
        }
    }

    void readNetwork() {
        builder_.network().name = root_.textOf("name");
        builder_.network().description = root_.textOf("description");
        const std::vector<JsonValue> all = root_.at("variables").items();
        for (const JsonValue& entry : all) {
            declare(entry);
        }
        for (int child = 0; child < builder_.network().size(); ++child) {
            std::vector<Name> parents;
            for (const JsonValue& parent : all[child].itemsOf("parents")) {
                parents.push_back({parent.text()});
            }
            within(all[child], [&] { builder_.setParents(child, parents, nowhere); });
            const JsonValue table = all[child].at("table");
            std::vector<double> numbers = table.rows(builder_[child].states.size());
            within(table, [&] { builder_.setTable(child, std::move(numbers), nowhere); });
        }
    }

    void declare(const JsonValue& entry) {
        warnOfUnknownKeys(entry, {"name", "label", "states", "parents", "position", "table"});
        const Name name = {entry.at("name").text()};
        std::vector<std::string> states;
        for (const JsonValue& state : entry.at("states").items()) {
            states.push_back(state.text());
        }
        Variable& declared = builder_[within(entry, [&] { return builder_.declare(name, std::move(states)); })];
        declared.label = entry.textOf("label");
        if (const auto position = entry.find("position")) {
            declared.position = toPosition(position->numbers());
            if (!declared.position) {
                source_.warn(nowhere, message("The position of \"%1\" is not usable, and was ignored.", name.text));
            }
        }
    }

    Classifier readClassifier(const JsonValue& object) {
        warnOfUnknownKeys(object, {"classes", "features", "rule", "threshold", "positive"});
        Classifier classifier = {variables(object, "classes"), variables(object, "features")};
        const JsonValue rule = object.at("rule");
        if (rule.text() != thresholdRuleName && rule.text() != mostProbableRuleName) {
            rule.fail(message("Expected \"%1\" or \"%2\".", thresholdRuleName, mostProbableRuleName));
        }
        classifier.rule = rule.text() == thresholdRuleName ? Rule::Threshold : Rule::MostProbable;
        if (const auto threshold = object.find("threshold")) {
            classifier.threshold = threshold->number();
        }
        if (const auto positive = object.find("positive"); positive && !classifier.classes.empty()) {
            classifier.positiveState = state(classifier.classes.front(), *positive);
        }
        return classifier;
    }

    std::vector<Intervals> readIntervals() {
        std::vector<Intervals> all;
        for (const JsonValue& entry : root_.itemsOf("intervals")) {
            Intervals intervals = {variable(entry.at("variable")), entry.at("cuts").numbers()};
            const Variable& owner = builder_[intervals.variable];
            if (intervals.cuts.size() + 1 == owner.states.size() && std::ranges::is_sorted(intervals.cuts)) {
                all.push_back(std::move(intervals));
            } else {
                source_.warn(nowhere,
                             message("The intervals of \"%1\" do not fit its states, and were ignored.", owner.name));
            }
        }
        return all;
    }

    std::string readDecimalMark() const {
        std::string mark = root_.textOf("cases_decimal_mark");
        if (!mark.empty() && mark != "." && mark != ",") {
            root_.at("cases_decimal_mark").fail(message("Expected \"%1\" or \"%2\".", ".", ","));
        }
        return mark;
    }

    std::optional<int> readHeaderRows() const {
        const auto value = root_.find("cases_header_rows");
        if (!value) {
            return std::nullopt;
        }
        constexpr int most = 100;
        const double rows = value->number();
        if (!(rows >= 0 && rows <= most) || rows != static_cast<int>(rows)) {
            value->fail(message("Expected a whole number from 0 to %1.", most));
        }
        return static_cast<int>(rows);
    }

    std::optional<std::vector<std::string>> readMissingMarks() const {
        const auto list = root_.find("cases_missing");
        if (!list) {
            return std::nullopt;
        }
        std::vector<std::string> marks;
        for (const JsonValue& mark : list->items()) {
            marks.push_back(mark.text());
        }
        return marks;
    }

    std::vector<FeatureTerms> readTerms() {
        std::vector<FeatureTerms> all;
        std::unordered_set<int> seen;
        for (const JsonValue& entry : root_.itemsOf("terms")) {
            warnOfUnknownKeys(entry, {"variable", "test_cost", "change_cost", "change"});
            const int owner = variable(entry.at("variable"));
            if (!seen.insert(owner).second) {
                entry.fail(message("\"%1\" is listed twice.", builder_[owner].name));
            }
            all.push_back({owner, cost(owner, entry.find("test_cost")), cost(owner, entry.find("change_cost"))});
            if (const auto change = entry.find("change")) {
                const auto name = std::ranges::find(freedomNames, change->text());
                if (name == freedomNames.end()) {
                    change->fail(
                        message("Expected one of these: %1", joinNames({freedomNames.begin(), freedomNames.end()})));
                }
                all.back().freedom = static_cast<Freedom>(name - freedomNames.begin());
            }
        }
        return all;
    }

    double cost(int owner, const std::optional<JsonValue>& value) {
        const double number = value ? value->number() : 1;
        try {
            requireCost(builder_[owner], number);
        } catch (const InputError& error) {
            value->fail(error.cause());
        }
        return number;
    }

    int variable(const JsonValue& value) const {
        const Name name = {value.text()};
        return within(value, [&] { return builder_.variable(name); });
    }

    int state(int owner, const JsonValue& value) const {
        const Name name = {value.text()};
        return within(value, [&] { return builder_.state(owner, name); });
    }

    std::vector<int> variables(const JsonValue& object, const std::string& key) const {
        std::vector<int> result;
        std::unordered_set<int> seen;
        for (const JsonValue& name : object.itemsOf(key)) {
            result.push_back(variable(name));
            if (!seen.insert(result.back()).second) {
                name.fail(message("\"%1\" is listed twice.", name.text()));
            }
        }
        return result;
    }

    std::vector<Observation> observations(const JsonValue& object, const std::string& key) const {
        std::vector<Observation> result;
        for (const JsonValue& entry : object.itemsOf(key)) {
            const std::vector<JsonValue> pair = entry.items();
            if (pair.size() != 2) {
                entry.fail(message("Expected a variable and one of its states."));
            }
            const int observed = variable(pair[0]);
            result.push_back({observed, state(observed, pair[1])});
        }
        return result;
    }

    Source& source_;
    JsonValue root_;
    NetworkBuilder builder_;
};

} // namespace

Project readProjectFile(Source& source) {
    return ProjectReader(source).read();
}

} // namespace oddscope::formats
