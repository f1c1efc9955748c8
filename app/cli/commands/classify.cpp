#include "app/cli/conflict.h"
#include "app/cli/engine.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/cases/result_writer.h"
#include "core/cases/scores.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

constexpr const char* decisionsOnly = "--decisions-only";
/// Finding a conflict takes far longer than classifying a row.
constexpr int mostConflictsNamed = 10;

/// Prints each case as it comes, as CSV or as part of one JSON object, and the totals at the end.
class Report {
public:
    Report(const Project& project, const CsvLayout& layout, const Arguments& arguments)
        : project_(project), writer_(project), decisions_(decisionNames(project.network, project.classifier)),
          json_(arguments.json()), explains_(!arguments.has(decisionsOnly)) {
        if (json_) {
            pending_ = "{\"cases\":[";
        } else {
            ResultWriter::appendHeader(pending_, layout);
        }
    }
    /// The rows before an error are printed too.
    ~Report() { flush(); }
    Report(const Report&) = delete;
    Report& operator=(const Report&) = delete;

    void add(const CsvRow& row, const Case& input, const RowAnswer* answer) {
        count(input, answer);
        if (json_) {
            pending_ += rows_ > 1 ? "," : "";
            pending_ += toJson(row, input, answer).dump(-1, ' ', false, Json::error_handler_t::replace);
        } else {
            writer_.appendRow(pending_, row, input, answer);
        }
        if (constexpr std::size_t batch = 1U << 16U; pending_.size() > batch) {
            flush();
        }
    }

    ExitStatus finish() {
        flush();
        if (json_) {
            std::cout << "]," << totals().dump().substr(1) << '\n';
        } else if (const auto accuracy = tally_.accuracy()) {
            std::cerr << "Accuracy: " << rounded(100 * *accuracy, 3) << "% (" << tally_.right << " of "
                      << tally_.labelled << " labelled cases).\n";
        }
        if (unproven_ > 0) {
            std::cerr << "Reasons that are minimal but may not be the shortest: " << unproven_ << ".\n";
        }
        if (badRows_ > 0) {
            std::cerr << "Rows with errors: " << badRows_ << " of " << rows_ << ".\n";
        }
        return badRows_ > 0 ? ExitStatus::BadInput : ExitStatus::Done;
    }

private:
    void flush() {
        std::cout << pending_;
        pending_.clear();
    }

    void count(const Case& input, const RowAnswer* answer) {
        ++rows_;
        badRows_ += input.problems.empty() ? 0 : 1;
        for (const CellProblem& problem : input.problems) {
            std::cerr << "oddscope-cli: " + problem.warning.text() + '\n';
        }
        if (answer) {
            std::optional<int> truth;
            if (input.classState) {
                truth = decisionOfClassState(project_.network, project_.classifier, *input.classState);
            }
            tally_.add(answer->decision, truth);
            unproven_ += answer->gist.hasReasons() && !answer->gist.provenShortest ? 1 : 0;
        }
    }

    Json nameOf(int decision) const { return decision == impossible ? Json() : Json(decisions_[decision]); }

    Json namesOfFeatures(const FeatureSet& features) const {
        Json names = Json::array();
        for (const int feature : features) {
            names.push_back(project_.network[project_.classifier.features[feature]].name);
        }
        return names;
    }

    Json toJson(const CsvRow& row, const Case& input, const RowAnswer* answer) const {
        Json result{{"line", row.line}};
        for (const CellProblem& problem : input.problems) {
            result["errors"].push_back(problem.warning.cause.text());
        }
        if (answer) {
            result["decision"] = nameOf(answer->decision);
        }
        if (answer && answer->decision != impossible) {
            result["posterior"] = answer->posterior;
            if (explains_) {
                result["robustness"] = answer->robustness() ? Json(*answer->robustness()) : Json();
                // An empty list would say that the decision needs no feature at all.
                result["reason"] = answer->gist.hasReasons() ? namesOfFeatures(answer->gist.reason) : Json();
            }
        }
        return result;
    }

    Json totals() const {
        Json confusion = Json::array();
        for (const auto& [cell, cases] : tally_.confusion) {
            confusion.push_back({{"class", nameOf(cell.first)}, {"decision", nameOf(cell.second)}, {"cases", cases}});
        }
        const auto accuracy = tally_.accuracy();
        return {{"rows", rows_},
                {"bad_rows", badRows_},
                {"accuracy", accuracy ? Json(*accuracy) : Json()},
                {"confusion", confusion}};
    }

    const Project& project_;
    ResultWriter writer_;
    std::vector<std::string> decisions_;
    bool json_;
    bool explains_;
    std::string pending_;
    Tally tally_;
    std::int64_t rows_ = 0;
    std::int64_t badRows_ = 0;
    std::int64_t unproven_ = 0;
};

void warnOfConflict(const Project& project, const Place& place, const Instance& instance, const Control& control) {
    const Network& network = project.network;
    const Evidence evidence = toEvidence(network, project.classifier, instance);
    const Conflict conflict = smallestConflict(network, evidence, control);
    printWarnings({{place, message("The case is impossible. %1", describeConflict(network, evidence, conflict))}});
}

ExitStatus runClassify(const Arguments& arguments, Control& control) {
    const std::string path = arguments.required("--cases");
    std::optional<CsvReader> opened; // only once, since it may be a pipe
    const Project project = readClassifier(arguments, control, [&](const Network& network) {
        return variablesWithColumns(network,
                                    opened.emplace(path, expectedHeadings(network), readEncoding(arguments)).layout());
    });
    CsvReader& reader = opened ? *opened : opened.emplace(path, expectedHeadings(project), readEncoding(arguments));
    const CaseMapper mapper(project, reader.layout());
    printWarnings(mapper.warnings());

    std::optional<ChosenEngine> engine;
    std::unique_ptr<Reasoner> reasoner;
    if (!arguments.has(decisionsOnly)) {
        reasoner = engine.emplace(arguments, project, control).reasoner();
    }
    RowReasoner rows(project.network, project.classifier, reasoner.get());
    Report report(project, reader.layout(), arguments);
    std::int64_t impossibleRows = 0;
    for (CsvRow row; std::cout && reader.next(row);) {
        control.check();
        const Case input = mapper.map(row);
        const RowAnswer* answer = input.instance ? &rows.answer(*input.instance, control) : nullptr;
        report.add(row, input, answer);
        if (answer && answer->decision == impossible && ++impossibleRows <= mostConflictsNamed) {
            warnOfConflict(project, {path, row.line}, *input.instance, control);
        }
    }
    if (impossibleRows > mostConflictsNamed) {
        std::cerr << "Impossible rows: " << impossibleRows << ". The conflicts of the first " << mostConflictsNamed
                  << " are named above, and explain names that of any other.\n";
    }
    printWarnings(reader.laterWarnings());
    return report.finish();
}

const bool classifyIsRegistered = registerCommand(
    {"classify", "Give each row of a CSV table its decision, posterior, robustness and a shortest reason",
     Options{{"--cases", "FILE.csv", "The table of cases (required)"},
             {decisionsOnly, "", "Leave out robustness and reasons, so that nothing needs compiling"}} +
         engineOptions(),
     runClassify, "asia.oddscope --cases patients.csv"});

} // namespace
} // namespace oddscope::cli
