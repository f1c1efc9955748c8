#pragma once

#include "core/explain/set_family.h"
#include "core/network/project.h"

#include <QTableView>

namespace oddscope::ui {

class Document;
struct ReasonPage;

/// On what terms each feature may be changed: its lock, its direction and its cost. Each change is an edit.
class TermsTable : public QTableView {
    Q_OBJECT

public:
    enum Column { NameColumn, LockColumn, DirectionColumn, CostColumn, ColumnCount };

    explicit TermsTable(Document& document);

    /// Catches up with the project. The rows keep their places, so that none moves from under the pointer.
    void refresh();
    /// For another instance, lists first the locked features, which explain what the page lacks, and then its own.
    void setPage(const ReasonPage& page);
    /// Lists these features before even those.
    void bringUp(std::vector<int> features);
    /// Marks the features of the selected change.
    void setMarked(const FeatureSet& features);
    int rowOf(int feature) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    void act(const QModelIndex& index);
    void offerDirections(const QModelIndex& index);

    Model* model_;
    std::vector<int> concerned_; ///< the features that the page is about
    Instance sortedFor_;
};

} // namespace oddscope::ui
