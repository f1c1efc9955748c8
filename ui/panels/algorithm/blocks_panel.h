#pragma once

#include "ui/panels/algorithm/algorithm_page.h"

class QLabel;

namespace oddscope::ui {

class Banner;
class LinkTable;

/// How the 2019 paper's algorithm cuts the classifier into blocks. It shades them on the network through the Blocks
/// overlay, and chooses the block in which the selected node or variable lies.
class BlocksPanel : public AlgorithmPage {
    Q_OBJECT

public:
    explicit BlocksPanel(BlockStudy& study);

protected:
    void refresh(Changes changes) override;

private:
    void adoptBlocks();
    /// Whether the blocks that are shown are those of the present classifier.
    bool isCurrent() const { return blocks_ && blocks_ == study().order.current(); }
    void listBlocks();
    void markNetwork();
    bool inBlockOrder(const Compilation& compilation) const;
    void describeOrder();
    void compileByBlocks();
    void followSelection();
    void chooseBlock(int block);

    std::shared_ptr<const BlockOrder> blocks_;
    std::vector<int> blockOfFeature_;
    Selection followed_;
    QLabel* summary_;
    Banner* banner_;
    LinkTable* table_;
};

} // namespace oddscope::ui
