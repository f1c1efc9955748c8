#pragma once

#include "ui/document/marks.h"
#include "ui/document/panel.h"
#include "ui/jobs/job.h"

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
    void findBlocks();
    void adopt(std::vector<Block> blocks);
    void listBlocks();
    void markNetwork();
    bool inBlockOrder(const Diagram& diagram) const;
    void describeOrder();
    void putInBlockOrder();
    void followSelection();
    void chooseBlock(int block);
    void showSubclassifier();

    Job job_;
    std::shared_ptr<const std::vector<Block>> blocks_;
    std::vector<int> blockOfFeature_;
    bool stale_ = true; ///< the blocks are missing, or those of an earlier classifier
    int block_ = -1;
    Selection followed_;
    EmptyState* emptyState_ = nullptr;
    QLabel* summary_;
    Banner* banner_;
    LinkTable* table_;
    SubclassifierView* subclassifier_;
};

} // namespace oddscope::ui
