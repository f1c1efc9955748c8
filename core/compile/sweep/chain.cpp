#include "core/compile/sweep/chain.h"

#include "core/base/control.h"

namespace oddscope::compiler {
namespace {

/// How a step's factors are multiplied into its weights. The last input ties the feature to the spare axis.
struct Recipe {
    Extents extents;
    Axes leaving;
    Axes axes; ///< the spare one, those that leave the cut, the next cut
    Tree tree;
};

Recipe recipeOf(const Problem& problem, const ChainShape& shape, std::size_t level, const Control& control) {
    const int feature = problem.features[shape.order[level]];
    const auto spare = static_cast<int>(problem.extents.size()) - 1;
    Recipe recipe{problem.extents, without(shape.cuts[level], shape.cuts[level + 1])};
    recipe.extents[spare] = problem.extents[feature];
    recipe.axes = united(united({spare}, recipe.leaving), shape.cuts[level + 1]);
    std::vector<Axes> inputs;
    for (const int factor : shape.factors[level]) {
        inputs.push_back(problem.factors[factor].axes);
    }
    inputs.push_back({spare, feature});
    recipe.tree = greedyTree(inputs, recipe.axes, recipe.extents, control);
    return recipe;
}

/// A positive factor changes no decision, and this one keeps long products within range.
template <typename Number>
void scaleToOne(std::span<Number> weights) {
    if (const Number largest = *std::max_element(weights.begin(), weights.end()); largest > 0) {
        const Number factor = 1 / largest;
        for (Number& weight : weights) {
            weight = weight * factor;
        }
    }
}

template <typename Number>
typename Chain<Number>::Step makeStep(const Problem& problem, const Numbers<Number>& numbers, const ChainShape& shape,
                                      std::size_t level, const Control& control) {
    const Recipe recipe = recipeOf(problem, shape, level, control);
    const Context context{recipe.extents, control};
    const std::size_t size = entryCount(shape.cuts[level + 1], problem.extents);
    typename Chain<Number>::Step step{static_cast<std::size_t>(recipe.extents.back()),
                                      entryCount(recipe.leaving, problem.extents), padded(size)};

    std::vector<Tensor<Number>> inputs;
    for (const int factor : shape.factors[level]) {
        inputs.push_back(numbers.factors[factor]);
    }
    control.requireMemory(static_cast<double>(step.states * step.states * sizeof(Number)));
    inputs.push_back({recipe.tree.nodes[inputs.size()].axes, Buffer<Number>(step.states * step.states, Number(0))});
    for (std::size_t state = 0; state < step.states; ++state) {
        inputs.back().entries[state * step.states + state] = 1;
    }
    const Tensor<Number> weights = arranged(evaluate(recipe.tree, std::move(inputs), context), recipe.axes, context);

    step.weights.assign(step.states * step.groups * step.width, Number(0));
    for (std::size_t row = 0; row < step.states * step.groups; ++row) {
        std::copy_n(weights.entries.data() + row * size, size, step.weights.data() + row * step.width);
    }
    for (std::size_t state = 0; state < step.states; ++state) {
        scaleToOne<Number>({step.weights.data() + state * step.groups * step.width, step.groups * step.width});
    }

    const Axes walked = united(recipe.leaving, shape.cuts[level + 1]);
    const Offsets sources = offsetsOf(walked, shape.cuts[level], problem.extents);
    step.sources.resize(step.groups * step.width);
    for (std::size_t group = 0; group < step.groups; ++group) {
        std::copy_n(sources.data() + group * size, size, step.sources.data() + group * step.width);
    }
    step.inPlace = walked == shape.cuts[level] && (step.groups == 1 || size == step.width);
    return step;
}

} // namespace

template <typename Number>
Chain<Number>::Chain(const Problem& problem, const Numbers<Number>& numbers, const ChainShape& shape,
                     const Control& control)
    : start_(numbers.classWeights.entries) {
    start_.resize(padded(start_.size()), Number(0));
    for (const Axes& cut : shape.cuts) {
        sizes_.push_back(entryCount(cut, problem.extents));
    }
    for (std::size_t level = 0; level < shape.order.size(); ++level) {
        steps_.push_back(makeStep(problem, numbers, shape, level, control));
        control.check();
    }
}

template <typename Number>
double Chain<Number>::instancesBetween(int from, int to) const {
    double count = 1;
    for (int level = from; level < to && count < 1e200; ++level) {
        count *= static_cast<double>(steps_[level].states);
    }
    return count;
}

template <typename Number>
typename Chain<Number>::Children Chain<Number>::roomFor(int level) const {
    const Step& at = steps_[level];
    return {Buffer<Number>(at.inPlace ? 0 : at.sources.size()), Buffer<Number>(at.states * at.width),
            std::vector<std::uint32_t>(at.states)};
}

template <typename Number>
typename Chain<Number>::Matrix Chain<Number>::emptySuffix() const {
    return {1, Buffer<Number>(sizes_.back(), Number(1))};
}

template <typename Number>
typename Chain<Number>::Matrix Chain<Number>::identity(int level) const {
    Matrix matrix{sizes_[level], Buffer<Number>(sizes_[level] * sizes_[level], Number(0))};
    for (std::size_t at = 0; at < matrix.columns; ++at) {
        matrix.entries[at * matrix.columns + at] = 1;
    }
    return matrix;
}

template <typename Number>
typename Chain<Number>::Matrix Chain<Number>::pullBack(int level, const Matrix& below) const {
    const Step& at = steps_[level];
    Matrix above{at.states * below.columns, Buffer<Number>(sizes_[level] * at.states * below.columns, Number(0))};
    for (std::size_t state = 0; state < at.states; ++state) {
        for (std::size_t group = 0; group < at.groups; ++group) {
            const Number* weights = at.weights.data() + (state * at.groups + group) * at.width;
            for (std::size_t entry = 0; entry < sizes_[level + 1]; ++entry) {
                const Number* from = below.row(entry);
                Number* to =
                    above.entries.data() + at.sources[group * at.width + entry] * above.columns + state * below.columns;
                for (std::size_t column = 0; column < below.columns; ++column) {
                    to[column] += weights[entry] * from[column];
                }
            }
        }
    }
    return above;
}

template <typename Number>
typename Chain<Number>::Matrix Chain<Number>::pullBack(int from, int to, Matrix below) const {
    for (int level = to - 1; level >= from; --level) {
        below = pullBack(level, below);
    }
    return below;
}

template class Chain<double>;
template class Chain<Wide>;

double chainCost(const Problem& problem, const ChainShape& shape, const Control& control) {
    constexpr double mostWeights = 0x1p24;
    double weights = 0;
    double cost = 0;
    for (std::size_t level = 0; level < shape.order.size(); ++level) {
        const Recipe recipe = recipeOf(problem, shape, level, control);
        weights += volume(recipe.axes, recipe.extents);
        cost += 2 * costOf(recipe.tree, recipe.extents) + 10'000;
    }
    return weights > mostWeights ? HUGE_VAL : cost + 4 * weights;
}

} // namespace oddscope::compiler
