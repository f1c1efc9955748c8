#include "ui/panels/diagram/scene/staging.h"

#include "core/diagram/folding.h"
#include "core/diagram/paths.h"
#include "ui/panels/diagram/scene/placement.h"

#include <QCoreApplication>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int weightPerUnfolding = 14;
constexpr int mostAlwaysWhole = 210;
/// Folding so few nodes saves little room, even where their branches have labels.
constexpr std::size_t fewNodes = 48;
constexpr int mostWholeOfFewNodes = 640;
/// A node with labelled branches outweighs the usual share of a whole row, so where most nodes are such, an excerpt
/// gets this much more: about two nodes a row, which is what a small screen has the width for.
constexpr int extraForLabels = 120;
constexpr int extraPerLevelForLabels = 14;
constexpr int leastMeanWeightWithLabels = 5;
/// Flattened onto a small screen, more rows than this have room for one line of labels each. They open without the
/// extra.
constexpr int mostRowsWithExtra = 10;

/// The paths that must be seen from end to end.
std::vector<Node> essentialNodes(const StageRequest& request) {
    const Diagram& diagram = *request.compilation->diagram;
    std::vector<Node> nodes{diagram.root()};
    for (const Instance* instance : {&request.instance, &request.highlight.second}) {
        if (!instance->empty()) {
            std::ranges::copy(pathOf(diagram, *instance), std::back_inserter(nodes));
        }
    }
    return nodes;
}

/// What was open stays open, so that the picture holds still, until there is too much of it.
Excerpt startingExcerpt(const StageRequest& request, const std::vector<Node>& essential, int mostKept) {
    Excerpt fresh(*request.compilation->diagram);
    fresh.open(essential);
    if (request.refold || !request.previous || request.previous->compilation != request.compilation) {
        return fresh;
    }
    Excerpt kept(*request.compilation->diagram);
    kept.open(request.previous->open);
    const int before = kept.weight();
    kept.open(essential);
    return kept.weight() == before || kept.weight() <= mostKept ? kept : fresh;
}

Excerpt chooseExcerpt(const StageRequest& request, const Control& control) {
    const Diagram& diagram = *request.compilation->diagram;
    const int mostWhole =
        std::max(diagram.decisionNodeCount() <= fewNodes ? mostWholeOfFewNodes : mostAlwaysWhole, request.detail);
    Excerpt whole(diagram);
    whole.spread(std::array{diagram.root()}, mostWhole);
    if (whole.folds().empty()) {
        return whole;
    }

    const std::vector<Node> essential = essentialNodes(request);
    const bool labelled = whole.weight() >= leastMeanWeightWithLabels * std::ssize(whole.openNodes());
    const bool extra = labelled && (diagram.featureCount() <= mostRowsWithExtra || request.detail > usualDetail);
    const int detail = request.detail + (extra ? extraForLabels : 0);
    const int mostKept =
        std::min(detail + 2 * usualDetail / 3 + request.unfoldings * weightPerUnfolding, 2 * mostDetail);
    Excerpt excerpt = startingExcerpt(request, essential, request.toUnfold.empty() ? mostKept : 2 * mostDetail);
    for (const Node fold : request.toUnfold) {
        if (excerpt.weight() > 2 * mostDetail) {
            excerpt = Excerpt(diagram);
            excerpt.open(essential);
        }
        if (const std::vector<Node> folds = excerpt.folds(); std::ranges::find(folds, fold) == folds.end()) {
            const Instance start = request.instance.empty() ? Instance(diagram.featureCount()) : request.instance;
            excerpt.open(pathOf(diagram, routeThrough(diagram, start, fold, {}, control)));
        }
        excerpt.spread(std::array{fold}, excerpt.weight() + weightPerUnfolding);
    }
    // Left to itself, the excerpt would spend all its weight on the top rows and grow too wide to read.
    const int perLevel = request.detail / 20;
    const int extraPerLevel = extra ? extraPerLevelForLabels : 0;
    if (const Instance cone = coneOf(request.instance, request.highlight); !cone.empty()) {
        excerpt.spread(essential, detail + usualDetail / 2, 2 * perLevel + extraPerLevel, coveredNodes(diagram, cone));
    }
    excerpt.spread(essential, detail, perLevel + extraPerLevel);
    // Where the path and its neighbours end early, the lower rows would stay empty.
    if (const std::vector<Node> folds = excerpt.folds(); excerpt.weight() < detail / 3 && !folds.empty()) {
        const std::vector<std::size_t> sizes = countNodesFrom(diagram, folds, control);
        const std::array largest{folds[std::ranges::max_element(sizes) - sizes.begin()]};
        excerpt.open(largest);
        excerpt.spread(largest, detail, perLevel + extraPerLevel);
    }
    return excerpt;
}

Stage stageAsGiven(const StageRequest& request, const Control& control) {
    Excerpt excerpt = chooseExcerpt(request, control);
    ScenePtr scene = request.previous;
    if (!scene || scene->compilation != request.compilation || scene->open != excerpt.openNodes() ||
        scene->style != request.style) {
        excerpt.openBareFolds();
        DiagramScene fresh = describeScene(request.compilation, excerpt.openNodes(), excerpt.folds(), request.font,
                                           request.style, control);
        fresh.focus = request.focus;
        placeScene(fresh, request.previous.get(), control);
        scene = std::make_shared<const DiagramScene>(std::move(fresh));
    }
    return {scene, lightScene(*scene, request.instance, request.highlight, control)};
}

/// A focus says nothing of an instance that departs from it, so such a one is not drawn.
Highlight withinFocus(const Highlight& highlight, const Focus& focus) {
    Highlight within{highlight.kind, focus.placesOf(highlight.features)};
    const auto isFree = [&](int feature) { return highlight.partial[feature] == unobserved; };
    if (!highlight.partial.empty() && std::ranges::all_of(focus.departuresOf(highlight.partial), isFree)) {
        within.partial = focus.narrowed(highlight.partial);
    }
    if (!highlight.second.empty() && focus.speaksFor(highlight.second)) {
        within.second = focus.narrowed(highlight.second);
    }
    return within;
}

} // namespace

Stage stageDiagram(const StageRequest& request, const Control& control) {
    if (!request.focus) {
        return stageAsGiven(request, control);
    }
    const Focus& focus = request.focus->focus;
    StageRequest narrowed = request;
    narrowed.instance = focus.narrowed(request.instance);
    narrowed.highlight = withinFocus(request.highlight, focus);
    Stage stage = stageAsGiven(narrowed, control);
    if (!request.highlight.second.empty() && !focus.speaksFor(request.highlight.second)) {
        stage.lighting.legend.push_back(
            {{}, QCoreApplication::translate("Diagram", "Not drawn: a case that differs outside the focus")});
    }
    return stage;
}

} // namespace oddscope::ui
