#include "core/explain/feature_sets.h"

#include <algorithm>

namespace oddscope {
namespace {

template <typename Test>
FeatureSet featuresWhere(const Instance& instance, const Test& test) {
    FeatureSet features;
    for (int feature = 0; feature < std::ssize(instance); ++feature) {
        if (test(feature)) {
            features.push_back(feature);
        }
    }
    return features;
}

} // namespace

FeatureSet observedFeatures(const Instance& instance) {
    return featuresWhere(instance, [&](int feature) { return instance[feature] != unobserved; });
}

FeatureSet unobservedFeatures(const Instance& instance) {
    return featuresWhere(instance, [&](int feature) { return instance[feature] == unobserved; });
}

FeatureSet changedFeatures(const Instance& instance, const Instance& other) {
    return featuresWhere(
        instance, [&](int feature) { return instance[feature] != unobserved && instance[feature] != other[feature]; });
}

Instance keepingOnly(const Instance& instance, const FeatureSet& kept) {
    Instance part(instance.size(), unobserved);
    for (const int feature : kept) {
        part[feature] = instance[feature];
    }
    return part;
}

Instance withdrawing(Instance instance, const FeatureSet& withdrawn) {
    for (const int feature : withdrawn) {
        instance[feature] = unobserved;
    }
    return instance;
}

bool agreesWith(const Instance& partial, const Instance& other) {
    return std::ranges::equal(partial, other,
                              [](int given, int state) { return given == unobserved || given == state; });
}

} // namespace oddscope
