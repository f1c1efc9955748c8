#include "core/explain/verify/effects.h"

#include "core/explain/verify/regions.h"

namespace oddscope {

Effect FeatureEffect::kind() const {
    if (raises) {
        return lowers ? Effect::Mixed : Effect::Increasing;
    }
    return lowers ? Effect::Decreasing : Effect::Irrelevant;
}

std::vector<FeatureEffect> featureEffects(const Diagram& diagram, const Control& control) {
    const PairSearch search(diagram, control);
    std::vector<FeatureEffect> effects(diagram.featureCount());
    std::vector<Link> links(diagram.featureCount(), Link::Same);
    int done = 0;
    for (const int feature : testedFeatures(diagram)) {
        links[feature] = Link::Rising;
        effects[feature].lowers = search.findDrop(links);
        links[feature] = Link::Falling;
        if (const auto drop = search.findDrop(links)) {
            effects[feature].raises = drop->swapped();
        }
        links[feature] = Link::Same;
        control.report(static_cast<double>(++done) / diagram.featureCount());
    }
    return effects;
}

Message effectName(Effect effect) {
    switch (effect) {
    case Effect::Irrelevant:
        return message("irrelevant");
    case Effect::Increasing:
        return message("increasing");
    case Effect::Decreasing:
        return message("decreasing");
    case Effect::Mixed:
        break;
    }
    return message("mixed");
}

} // namespace oddscope
