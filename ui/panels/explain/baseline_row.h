#pragma once

#include <QWidget>

class QLabel;
class QMenu;

namespace oddscope::ui {

class Document;

/// Says which baselines hold for MC explanations. Its menu lists each feature's, with a submenu to choose another.
class BaselineRow : public QWidget {
    Q_OBJECT

public:
    explicit BaselineRow(Document& document);

    /// Catches up with the project. The defaults depend on the decision that is explained.
    void refresh(int decision);

private:
    void fillMenu();
    void addFeature(int variable, int usual, int chosen);
    void choose(int variable, int state);

    Document& document_;
    int decision_ = 0;
    QMenu* menu_;
    QLabel* summary_;
};

} // namespace oddscope::ui
