#pragma once

#include "ui/document/panel.h"
#include "ui/document/pointing.h"
#include "ui/jobs/derived.h"

#include <memory>
#include <vector>

class QLabel;

namespace oddscope {
struct Block;
} // namespace oddscope

namespace oddscope::ui {

class Banner;
class LinkTable;
class SubclassifierView;

/// How the 2019 paper's algorithm cuts the classifier into blocks. It colours them on the network through the Blocks
/// overlay, and shows the subclassifier of the block in which the selected node or variable lies.
class BlocksPanel : public Panel {
    Q_OBJECT

public:
    explicit BlocksPanel(Document& document);

protected:
    void refresh(Changes changes) override;

private:
    void adoptBlocks();
    /// Whether the blocks that are shown are those of the present classifier.
    bool isCurrent() const { return blocks_ && blocks_ == order_.current(); }
    void listBlocks();
    void markNetwork();
    bool inBlockOrder(const Diagram& diagram) const;
    void describeOrder();
    void putInBlockOrder();
    void followSelection();
    void chooseBlock(int block);
    void showSubclassifier();

    Derived<std::vector<Block>> order_;
    std::shared_ptr<const std::vector<Block>> blocks_;
    std::vector<int> blockOfFeature_;
    int block_ = -1;
    Selection followed_;
    EmptyState* emptyState_ = nullptr;
    QLabel* summary_;
    Banner* banner_;
    LinkTable* table_;
    SubclassifierView* subclassifier_;
};

} // namespace oddscope::ui
