#include "ui/panels/algorithm/block_study.h"

#include "ui/document/document.h"

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr double quickWidth = 20;

} // namespace

BlockStudy::BlockStudy(Document& document, QObject* parent)
    : QObject(parent), order([&document] { return document.revision(Change::Structure | Change::Classifier); }),
      blocked([&document] { return document.revision(modelChanges); }), allowedWidth(quickWidth), document_(document) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Replaced)) {
            allowedWidth = quickWidth;
            document_.navigation().algorithm.set({});
        }
    });
}

AlgorithmChoice BlockStudy::choice() const {
    return document_.navigation().algorithm.value().value_or(AlgorithmChoice());
}

void BlockStudy::setStep(int step) {
    document_.navigation().algorithm.set({step, choice().block, choice().coefficient});
}

int BlockStudy::blockAmong(const BlockOrder& blocks) const {
    return std::min(choice().block > 0 ? choice().block : 2, static_cast<int>(blocks.size())) - 1;
}

void BlockStudy::setBlock(int block) {
    document_.navigation().algorithm.set({choice().step, block + 1, std::nullopt});
}

void BlockStudy::setCoefficient(std::optional<double> coefficient) {
    document_.navigation().algorithm.set({choice().step, choice().block, coefficient});
}

} // namespace oddscope::ui
