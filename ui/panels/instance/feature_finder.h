#pragma once

#include <QWidget>

class QLineEdit;

namespace oddscope::ui {

class FeatureList;

/// The search and the order of a long list of features.
class FeatureFinder : public QWidget {
    Q_OBJECT

public:
    explicit FeatureFinder(FeatureList* list);

    void clearSearch();

signals:
    void sortChanged();

private:
    QLineEdit* search_;
};

} // namespace oddscope::ui
