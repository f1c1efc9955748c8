#pragma once

#include "core/compile/blocks/block_table.h"
#include "ui/document/compilation.h"
#include "ui/document/navigation.h"
#include "ui/jobs/derived.h"

namespace oddscope::ui {

class Document;

/// A classifier with all the inference that its blocks need.
struct BlockedClassifier {
    ProjectPtr project;
    BlockChain chain;

    const Network& network() const { return project->network; }
    const Classifier& classifier() const { return project->classifier; }
};
using BlockedPtr = std::shared_ptr<const BlockedClassifier>;

/// What the pages of the Algorithm workspace share. Where they stand is kept in the Navigation, for lessons to set.
class BlockStudy : public QObject {
public:
    BlockStudy(Document& document, QObject* parent);

    Document& document() const { return document_; }

    AlgorithmChoice choice() const;
    void setStep(int step);
    /// From 0. The second block is the first with a subclassifier, so that is the default.
    int blockAmong(const BlockOrder& blocks) const;
    void setBlock(int block);
    void setCoefficient(std::optional<double> coefficient);

    Derived<BlockOrder> order;
    Derived<BlockedClassifier> blocked;
    /// An order up to this width is worked on unasked.
    double allowedWidth;

private:
    Document& document_;
};

} // namespace oddscope::ui
