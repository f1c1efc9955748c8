#pragma once

#include "ui/panels/instance/feature_row.h"

#include <QAbstractItemDelegate>

class QAbstractItemView;

namespace oddscope::ui {

/// Draws a feature as its name, a chip per state with a last one for "unobserved", and its role. All share one line
/// where every feature has room for that; otherwise the chips flow below the name. A long list is compact: it keeps to
/// one line, and where there is no room for that it folds a feature's chips into one.
class FeatureDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    /// `rows` must outlive the delegate.
    FeatureDelegate(const std::vector<FeatureRow>& rows, QAbstractItemView* view);

    /// Call when the names, the states, the font or the room for notes have changed.
    void measure();
    bool isFolded() const;
    /// Within a row of the view that starts at `top`. `state` may be `unobserved`. A folded chip is that of every
    /// state.
    QRect chipRect(int feature, int state, int top) const;
    std::optional<int> stateAt(const QModelIndex& index, const QPoint& position) const;
    /// A sentence on the feature's weight or role; empty where it has neither.
    static QString noteTip(const FeatureRow& row);
    /// A sentence for each state that has a mark.
    static QStringList markTips(const FeatureRow& row);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    struct Places {
        QRect name;
        QRect note;
        QList<QRect> chips;
        int height = 0;
    };

    static QString roleWord(Role role);
    QString noteOf(const FeatureRow& row) const;
    Places placesOf(int feature, int top) const;
    Places compactPlacesOf(int feature, int top) const;
    void paintFoldedChip(QPainter& painter, const FeatureRow& row, const QRect& box) const;
    void paintChip(QPainter& painter, const FeatureRow& row, int state, const QRect& box) const;

    const std::vector<FeatureRow>& rows_;
    QAbstractItemView* view_;
    std::vector<QList<int>> chipWidths_; ///< by feature
    int nameWidth_ = 0;                  ///< these three are the widest of any row
    int chipsWidth_ = 0;
    int noteWidth_ = 0;
};

} // namespace oddscope::ui
