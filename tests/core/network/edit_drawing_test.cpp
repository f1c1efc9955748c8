#include "core/base/error.h"
#include "core/drawing/arrange.h"
#include "core/drawing/excerpt.h"
#include "core/network/edit/templates.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <set>

namespace oddscope {
namespace {

std::vector<Position> alignedCentres(Alignment alignment) {
    std::vector<NodeBox> boxes{{{0, 0}, 10, 10}, {{100, 30}, 20, 40}, {{20, 90}, 10, 10}, {{-50, -50}, 10, 10}};
    align(boxes, std::vector{0, 1, 2}, alignment);
    CHECK(boxes[3].centre == Position{-50, -50});
    return {boxes[0].centre, boxes[1].centre, boxes[2].centre};
}

TEST_CASE("an excerpt links the chosen variables to the class by shortest chains") {
    const Network network = testing::sketchNetwork("C->A->B->D; P->C; P->D; A->E; X->Y");
    const auto named = [&](std::string_view letters) {
        std::vector<int> variables;
        for (const char letter : letters) {
            variables.push_back(network.find(std::string(1, letter)).value());
        }
        return variables;
    };
    using Rows = std::vector<std::vector<int>>;
    CHECK(excerptRows(network, {named("C"), named("DY")}) == Rows{named("C"), named("P"), named("D"), named("Y")});
    CHECK(excerptRows(network, {named("C"), {}, named("DEB"), 4}) == Rows{named("C"), named("A"), named("BE")});
    CHECK(excerptRows(network, {named("CD"), named("B")}) == Rows{named("CD"), named("B")});
}

TEST_CASE("nodes align by their edges and spread by their centres") {
    using Centres = std::vector<Position>;
    CHECK(alignedCentres(Alignment::Left) == Centres{{0, 0}, {5, 30}, {0, 90}});
    CHECK(alignedCentres(Alignment::Right) == Centres{{105, 0}, {100, 30}, {105, 90}});
    CHECK(alignedCentres(Alignment::Top) == Centres{{0, 0}, {100, 15}, {20, 0}});
    CHECK(alignedCentres(Alignment::Bottom) == Centres{{0, 90}, {100, 75}, {20, 90}});
    CHECK(alignedCentres(Alignment::SpreadAcross) == Centres{{0, 0}, {100, 30}, {50, 90}});
    CHECK(alignedCentres(Alignment::SpreadDown) == Centres{{0, 0}, {100, 45}, {20, 90}});
}

TEST_CASE("a crowded drawing is separated, and then stays as it is") {
    Random random(1);
    for (const int side : {1, 50, 400, 3000}) {
        std::vector<NodeBox> boxes(40);
        for (NodeBox& box : boxes) {
            box = {{1.0 * random.below(side), 1.0 * random.below(side)}, 150, 60.0 + random.below(90)};
        }
        separate(boxes);
        for (std::size_t first = 0; first < boxes.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                CHECK_FALSE(overlap(boxes[first], boxes[second]));
            }
        }
        std::vector<NodeBox> again = boxes;
        separate(again);
        CHECK(again == boxes);
    }
}

TEST_CASE("a drawing for smaller nodes keeps its shape") {
    std::vector<NodeBox> boxes{{{0, 0}, 100, 40}, {{60, 0}, 100, 40}, {{30, 100}, 100, 40}};
    separate(boxes);
    CHECK(boxes[1].centre == Position{120, 0});
    CHECK(boxes[2].centre == Position{60, 200});
}

TEST_CASE("a folded layer takes more rows, and stays between its neighbours") {
    std::vector<NodeBox> boxes{{{0, 0}, 150, 60}, {{0, 200}, 150, 60}};
    for (int column = 0; column < 12; ++column) {
        boxes.push_back({{170.0 * column, 100}, 150, 40.0 + column});
    }
    boxes = folded(boxes, 1.0 / 3);
    std::set<double> rows;
    for (std::size_t index = 2; index < boxes.size(); ++index) {
        rows.insert(boxes[index].centre.y);
        for (std::size_t other = 0; other < index; ++other) {
            CHECK_FALSE(overlap(boxes[index], boxes[other]));
        }
    }
    CHECK(rows.size() == 3);
    CHECK((boxes[0].centre.y < *rows.begin() && *rows.rbegin() < boxes[1].centre.y));
}

TEST_CASE("templates are valid classifiers") {
    for (int classes = 1; classes <= 4; ++classes) {
        for (int features = 1; features <= 9; ++features) {
            const Project project = multiDimensionalTemplate(classes, features);
            validate(project.network);
            validate(project.network, project.classifier);
            CHECK(std::ssize(project.classifier.classes) == classes);
            CHECK(std::ssize(project.classifier.features) == features);
        }
    }
    CHECK_THROWS_AS(naiveBayesTemplate(0), InputError);
}

TEST_CASE("the default templates reach every decision, and every feature matters") {
    for (const Project& project : {naiveBayesTemplate(), multiDimensionalTemplate()}) {
        const std::vector<int> decisions = testing::bruteDecisions(project.network, project.classifier);
        CHECK(std::ssize(std::set(decisions.begin(), decisions.end())) ==
              decisionCount(project.network, project.classifier));
        for (std::size_t feature = 1; feature < decisions.size(); feature *= 2) {
            bool matters = false;
            for (std::size_t instance = 0; instance < decisions.size(); ++instance) {
                matters = matters || decisions[instance] != decisions[instance ^ feature];
            }
            CHECK(matters);
        }
    }
}

} // namespace
} // namespace oddscope
