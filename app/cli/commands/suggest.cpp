#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/base/message.h"
#include "core/network/names.h"
#include "core/suggest/constant.h"
#include "core/suggest/suggestions.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

Json offerAsJson(const Network& network, const OfferedClassifier& offer) {
    const Classifier& classifier = offer.classifier;
    const bool byThreshold = classifier.rule == Rule::Threshold;
    const Variable& variable = network[classifier.classes.front()];
    return {{"purpose", offer.purpose == Purpose::Predict ? "predict" : "diagnose"},
            {"classes", namesOf(network, classifier.classes)},
            {"features", namesOf(network, classifier.features)},
            {"threshold", byThreshold ? Json(classifier.threshold) : Json()},
            {"positive", byThreshold ? Json(variable.states[classifier.positiveState]) : Json()},
            {"left_out", namesOf(network, offer.leftOut)}};
}

void printOffer(const Network& network, const OfferedClassifier& offer, int number) {
    const Classifier& classifier = offer.classifier;
    const Variable& variable = network[classifier.classes.front()];
    const auto listed = [&](const std::vector<int>& variables) {
        return std::to_string(variables.size()) + " (" + joinNames(namesOf(network, variables), 8) + ')';
    };
    std::vector<std::vector<std::string>> rows{{"Rule:", classifier.rule == Rule::Threshold
                                                             ? variable.states[classifier.positiveState] +
                                                                   " when its posterior reaches " +
                                                                   rounded(classifier.threshold, 9)
                                                             : "the most probable class"},
                                               {"Features:", listed(classifier.features)}};
    if (!offer.leftOut.empty()) {
        rows.push_back({"Left out:", listed(offer.leftOut) + ", to keep compiling quick"});
    }
    const bool predicts = offer.purpose == Purpose::Predict;
    std::cout << number << (predicts ? ". Predict " : ". Diagnose ") << variable.name
              << (predicts ? " from its causes\n" : " from its effects\n");
    printTable(rows);
}

ExitStatus runSuggest(const Arguments& arguments, Control& control) {
    const int limit = arguments.integer("--limit", 1, 16).value_or(4);
    const Network network = readNetwork(arguments, control).network;
    const std::vector<OfferedClassifier> offers = offerClassifiers(network, limit, control);
    if (offers.empty()) {
        throw FileError({arguments.file()}, message("The file holds no variables."));
    }
    if (offers.size() == 1 && withDecidingRule(network, offers[0].classifier, control) != offers[0].classifier) {
        std::cerr << "oddscope-cli: warning: No classifier was found that reaches several decisions.\n";
    }
    Json list = Json::array();
    for (const OfferedClassifier& offer : offers) {
        list.push_back(offerAsJson(network, offer));
        if (!arguments.json()) {
            printOffer(network, offer, static_cast<int>(list.size()));
        }
    }
    if (arguments.json()) {
        printJson({{"suggestions", list}});
    }
    return ExitStatus::Done;
}

const bool suggestIsRegistered = registerCommand(
    {"suggest", "Suggest classifiers for a plain network",
     Options{{"--limit", "N", "How many to suggest at most (default: 4)"}} + networkOptions(), runSuggest, "asia.bif"});

} // namespace
} // namespace oddscope::cli
