#pragma once

#include "app/cli/engine.h"
#include "app/cli/explain_output.h"
#include "core/advice/chosen_reasons.h"
#include "core/advice/probable_reason.h"
#include "core/advice/widened_reason.h"

namespace oddscope::cli {

/// The parts of `explain` that options ask for: probable, chosen and widened reasons. Under a time limit each part gets
/// a share, so that a search that does not end starves none.
class ExplainAdvice {
public:
    static Options options();

    /// Reads those options. Both must outlive it.
    ExplainAdvice(const Arguments& arguments, const Project& project);

    void findProbable(const Instance& instance);
    /// `whole`, unless time has to be left for refine().
    const Control& limitsOfExplain(const Control& whole);
    /// Puts the reasons that meet the wishes in place of the answer's, and widens the first.
    void refine(Printable& answer, const ChosenEngine& engine, const Control& control);

    void addTo(Json& json, const Printable& answer) const;
    void print(const Printable& answer) const;
    bool cutShort() const;

private:
    void printWidened() const;
    void printProbable(const Printable& answer) const;

    const Arguments& arguments_;
    const Project& project_;
    std::optional<double> confidence_;
    ReasonWishes wishes_;
    Control explaining_;
    std::optional<ProbableReason> probable_;
    std::optional<ChosenReasons> chosen_;
    std::optional<WidenedReason> widened_;
};

} // namespace oddscope::cli
