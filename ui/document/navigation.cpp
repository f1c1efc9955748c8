#include "ui/document/navigation.h"

namespace oddscope::ui {

std::span<const ViewName> viewNames() {
    static constexpr ViewName names[] = {
        {View::Start, "start", nullptr},
        {View::Model, "model", "network"},
        {View::Explain, "explain", "diagram"},
        {View::Verify, "verify", nullptr},
        {View::Sensitivity, "sensitivity", nullptr},
        {View::Cases, "cases", "cases"},
        {View::Classifier, "classifierPanel", "classifier"},
        {View::SufficientReasons, "pi", "pi"},
        {View::McExplanations, "mc", "mc"},
        {View::ContrastiveReasons, "contrastive", "contrastive"},
        {View::Properties, "properties", "verify"},
        {View::Rules, "rules", "rules"},
        {View::Bias, "bias", "bias"},
        {View::Robustness, "robustness", "robustness"},
        {View::Compare, "compare", "compare"},
        {View::AlgorithmSteps, "algorithmSteps", "steps"},
        {View::AlgorithmOrder, "algorithmOrder", "order"},
        {View::Blocks, "blocks", "blocks"},
        {View::Subclassifier, "subclassifier", "subclassifier"},
        {View::Interval, "interval", "interval"},
        {View::Families, "families", "families"},
        {View::Entries, "sensitivityEntries", "entries"},
        {View::Tornado, "sensitivityTornado", "tornado"},
        {View::Tuning, "sensitivityTuning", "tuning"},
        {View::Function, "sensitivityFunction", "function"},
        {View::SpaceFigure, "spaceFigure", "figure"},
        {View::SpacePoint, "spacePoint", "point"},
        {View::SpaceValue, "spaceValue", "value"},
        {View::SpaceShares, "spaceShares", "shares"},
        {View::SpaceExperiment, "spaceExperiment", "experiment"},
        {View::Diagram, "diagram", nullptr},
        {View::Why, "why", "why"},
        {View::NextTests, "nextTests", "next-tests"},
        {View::Instance, "instance", "instance"},
        {View::Tables, "variablePanel", "tables"},
        {View::TwoEntries, "sensitivityPair", "two-entries"},
        {View::ShadedNetwork, "sensitivityNetwork", "shaded-network"},
        {View::ExplainedNetwork, "networkView", "explained-network"},
        {View::Confusion, "confusion", "confusion"},
        {View::Threshold, "thresholdHelp", "threshold"},
        {View::Calibration, "calibration", "calibration"},
        {View::CaseRisks, "sensitivityCases", "swayed-cases"},
    };
    return names;
}

} // namespace oddscope::ui
