#include "app/cli/cases_input.h"
#include "app/cli/conflict.h"
#include "app/cli/engine.h"
#include "app/cli/input.h"
#include "app/cli/naming.h"
#include "core/cases/result_writer.h"
#include "core/cases/scores.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

constexpr const char* decisionsOnly = "--decisions-only";
/// Finding a conflict takes far longer than classifying a row.
constexpr int mostConflictsNamed = 10;
/// So many rows are read, answered on all threads, and printed, before the next are read.
constexpr std::size_t rowsAtOnce = 512;

/// Prints each case as it comes, as CSV or as part of one JSON object, and the totals at the end.
class Report {
public:
    Report(const Project& project, const CsvLayout& layout, const Arguments& arguments)
        : project_(project), writer_(project), names_(project.network, project.classifier), json_(arguments.json()) {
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
        for (const auto& [what, rows] :
             {std::pair("Reasons that are minimal but may not be the shortest", notShortest_),
              std::pair("Reasons that are sufficient but may not be minimal", notMinimal_),
              std::pair("Rows whose robustness is not settled", unsettled_)}) {
            if (rows > 0) {
                std::cerr << what << ": " << rows << ".\n";
            }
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
        }
        if (answer && answer->gist) {
            const Gist& gist = *answer->gist;
            (gist.provenMinimal ? notShortest_ : notMinimal_) += gist.hasReasons() && !gist.provenShortest ? 1 : 0;
            unsettled_ += robustnessOfRow(gist).isSettled() ? 0 : 1;
        }
    }

    Json toJson(const CsvRow& row, const Case& input, const RowAnswer* answer) const {
        Json result{{"line", row.line}};
        for (const CellProblem& problem : input.problems) {
            result["errors"].push_back(problem.warning.cause.text());
        }
        if (answer) {
            result["decision"] = names_.decisionAsJson(answer->decision);
        }
        if (answer && answer->decision != impossible) {
            result["posterior"] = answer->posterior;
        }
        if (answer && answer->gist) {
            addGist(result, *answer->gist);
        }
        return result;
    }

    void addGist(Json& result, const Gist& gist) const {
        const Robustness range = robustnessOfRow(gist);
        result["robustness"] = robustnessAsJson(range);
        // An empty list would say that the decision needs no feature at all.
        result["reason"] = gist.hasReasons() ? Json(names_.features(gist.reason)) : Json();
        result["robustness_bounds"] = robustnessBoundsAsJson(range);
        result["proven_minimal"] = gist.provenMinimal;
        result["proven_shortest"] = gist.provenShortest;
    }

    Json totals() const {
        Json confusion = Json::array();
        for (const auto& [cell, cases] : tally_.confusion) {
            confusion.push_back({{"class", names_.decisionAsJson(cell.first)},
                                 {"decision", names_.decisionAsJson(cell.second)},
                                 {"cases", cases}});
        }
        const auto accuracy = tally_.accuracy();
        return {{"rows", rows_},
                {"bad_rows", badRows_},
                {"accuracy", accuracy ? Json(*accuracy) : Json()},
                {"confusion", confusion}};
    }

    const Project& project_;
    ResultWriter writer_;
    Naming names_;
    bool json_;
    std::string pending_;
    Tally tally_;
    std::int64_t rows_ = 0;
    std::int64_t badRows_ = 0;
    std::int64_t notShortest_ = 0;
    std::int64_t notMinimal_ = 0;
    std::int64_t unsettled_ = 0;
};

void warnOfConflict(const Project& project, const Place& place, const Instance& instance, const Control& control) {
    const Network& network = project.network;
    const Evidence evidence = toEvidence(network, project.classifier, instance);
    const Conflict conflict = smallestConflict(network, evidence, control);
    printWarnings({{place, message("The case is impossible. %1", describeConflict(network, evidence, conflict))}});
}

struct AnsweredRow {
    CsvRow row;
    std::optional<Case> input; ///< set last, so it says that the row is done
    std::optional<RowAnswer> answer;
};

/// Visits the rows in their order. An error or a limit is thrown only after the rows before it.
void answerRows(CsvReader& reader, const CaseMapper& mapper, RowCrew& crew, const Control& control,
                const std::function<void(const AnsweredRow&)>& visit) {
    std::vector<AnsweredRow> batch(rowsAtOnce);
    std::exception_ptr failure;
    for (std::size_t count = rowsAtOnce; count == rowsAtOnce && std::cout && !failure;) {
        try {
            for (count = 0; count < rowsAtOnce && reader.next(batch[count].row); ++count) {
                batch[count].input.reset();
            }
        } catch (const Error&) {
            failure = std::current_exception();
        }
        try {
            crew.run(count, [&](std::size_t at, RowReasoner& reasoner) {
                control.check();
                Case input = mapper.map(batch[at].row);
                batch[at].answer =
                    input.instance ? std::optional(reasoner.answer(*input.instance, control)) : std::nullopt;
                batch[at].input = std::move(input);
            });
        } catch (const Error&) {
            failure = std::current_exception();
        }
        for (std::size_t at = 0; at < count && batch[at].input; ++at) {
            visit(batch[at]);
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

ExitStatus runClassify(const Arguments& arguments, Control& control) {
    const std::string path = arguments.required("--cases");
    ClassifierWithCases read = readClassifierWithCases(arguments, control);
    const Project& project = read.project;
    CsvReader& reader = read.cases.value();
    const CaseMapper mapper(project, reader.layout());
    printWarnings(mapper.warnings());

    std::optional<ChosenEngine> engine;
    RowEngine how{.explains = !arguments.has(decisionsOnly)};
    how.options.threads = arguments.threads();
    if (how.explains) {
        how.diagram = engine.emplace(arguments, project, control).diagram();
    }
    RowCrew crew(project.network, project.classifier, how);
    Report report(project, reader.layout(), arguments);
    std::int64_t impossibleRows = 0;
    answerRows(reader, mapper, crew, control, [&](const AnsweredRow& done) {
        report.add(done.row, *done.input, done.answer ? &*done.answer : nullptr);
        if (done.answer && done.answer->decision == impossible && ++impossibleRows <= mostConflictsNamed) {
            warnOfConflict(project, {path, done.row.line}, *done.input->instance, control);
        }
    });
    if (impossibleRows > mostConflictsNamed) {
        std::cerr << "Impossible rows: " << impossibleRows << ". The conflicts of the first " << mostConflictsNamed
                  << " are named above, and explain names that of any other.\n";
    }
    printWarnings(reader.laterWarnings());
    return report.finish();
}

const bool classifyIsRegistered =
    registerCommand({"classify", "Give each row of a table its decision, posterior, robustness and a shortest reason",
                     Options{{"--cases", "FILE.csv", "The table of cases (required)"},
                             {decisionsOnly, "", "Leave out robustness and reasons, which take most of the time"}} +
                         tableOptions() + aliasOptions() + engineOptions(),
                     runClassify, "asia.oddscope --cases patients.csv"});

} // namespace
} // namespace oddscope::cli
