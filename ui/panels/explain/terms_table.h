#pragma once

#include "core/explain/set_family.h"
#include "core/network/project.h"

#include <QTableView>

namespace oddscope::ui {

class Document;

/// On what terms each feature may be changed: its lock, its direction and its cost. Each change is an edit.
class TermsTable : public QTableView {
    Q_OBJECT

public:
    enum Column { NameColumn, LockColumn, DirectionColumn, CostColumn, ColumnCount };

    explicit TermsTable(Document& document);

    /// Catches up with the project. The rows keep their places, so that none moves from under the pointer.
    void refresh();
    /// Lists these features first.
    void bringUp(const std::vector<int>& features);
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
};

} // namespace oddscope::ui
