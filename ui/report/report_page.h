#pragma once

#include "core/base/control.h"
#include "ui/common/painting.h"
#include "ui/common/sentences.h"

namespace oddscope::ui {

/// Gathers the parts of a report. It takes plain text only, and does all the escaping itself.
class ReportPage {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    explicit ReportPage(QString title);

    /// What stands before the first such break is set a little smaller if it then fits on one page.
    void startPage();
    /// The one line that the reader must not miss.
    void addHeadline(const QString& text);
    void addHeading(const QString& text);
    void addSubheading(const QString& text);
    void addParagraph(const QString& text);
    /// A paragraph that starts with a few words in colour.
    void addLabelled(const QString& label, const Sentence& sentence);
    /// In smaller, muted type.
    void addNote(const QString& text);
    void addList(const QList<Sentence>& sentences);
    /// The first row is the head. Columns from `firstNumberColumn` on are aligned to the right.
    void addTable(const QList<QStringList>& rows, int firstNumberColumn);
    /// `description` is for those who cannot see it.
    void addPicture(const Painting& painting, const QString& description);

    /// One file that loads nothing else.
    QByteArray toHtml() const;
    QByteArray toPdf(const Control& control = Control::none()) const;

private:
    struct Figure {
        Painting painting;
        QString description;
        qsizetype place = 0; ///< in the body
    };
    /// What stands between two page breaks.
    struct Chapter {
        QString body;
        std::vector<Figure> figures;

        QString withImages(const std::function<QString(std::size_t figure)>& image) const;
    };

    QString& body() { return chapters_.back().body; }
    void addElement(const QString& tag, const QString& text, const QString& attributes = {});
    QString markup(const QString& body, const QString& moreStyle) const;

    QString title_;
    std::vector<Chapter> chapters_{1};
};

} // namespace oddscope::ui
