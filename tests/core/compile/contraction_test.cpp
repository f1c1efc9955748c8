#include "core/base/control.h"
#include "core/base/random.h"
#include "core/base/workers.h"
#include "core/compile/contraction/tensor.h"
#include "tests/support/brute_force.h"

#include <array>
#include <cmath>
#include <doctest/doctest.h>
#include <hwy/targets.h>

using namespace oddscope;
using namespace oddscope::contraction;

namespace {

std::size_t indexIn(const Axes& axes, const std::vector<int>& states, const Extents& extents) {
    std::size_t index = 0;
    for (const int axis : axes) {
        index = index * extents[axis] + states[axis];
    }
    return index;
}

/// Small whole numbers, so that every order of summing gives exactly the same result.
Tensor<double> randomTensor(Axes axes, const Extents& extents, Random& random) {
    random.shuffle(axes);
    Tensor<double> tensor{axes, Buffer<double>(entryCount(axes, extents))};
    std::ranges::generate(tensor.entries, [&] { return random.below(9) - 4; });
    return tensor;
}

} // namespace

TEST_CASE("a product of tensors equals the plain sum, on every instruction set") {
    Workers workers(2);
    Random random(1);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (int round = 0; round < 25; ++round) {
            Extents extents;
            Axes ofA;
            Axes ofB;
            Axes kept;
            const double summedShare = round % 2 == 0 ? 0.2 : 0.6;
            for (double size = 1; size < 30'000; size *= extents.back()) {
                const auto axis = static_cast<int>(extents.size());
                extents.push_back(1 + random.below(4));
                const int owner = random.below(3);
                ofA = owner != 0 ? united(ofA, {axis}) : ofA;
                ofB = owner != 1 ? united(ofB, {axis}) : ofB;
                kept = random.chance(summedShare) ? kept : united(kept, {axis});
            }
            const Tensor<double> a = randomTensor(ofA, extents, random);
            const Tensor<double> b = randomTensor(ofB, extents, random);
            Tensor<double> product;
            std::array operands{a, b};
            contract(operands[0], operands[1], kept, product, {extents, Control::none(), &workers});
            REQUIRE(std::ranges::is_permutation(product.axes, kept));

            Buffer<double> expected(product.entries.size(), 0.0);
            for (const std::vector<int>& states : testing::allInstances(extents)) {
                expected[indexIn(product.axes, states, extents)] +=
                    a.entries[indexIn(a.axes, states, extents)] * b.entries[indexIn(b.axes, states, extents)];
            }
            CHECK((product.entries == expected));
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}
