#include "ui/panels/lessons/mathematics.h"

#include <QHash>
#include <QRegularExpression>

namespace oddscope::ui {
namespace {

// Characters for private use, which are taken out of the lesson's own text.
constexpr QChar placeMark(0xE000);
constexpr QChar fractionMark(0xE001);

QHash<QString, QString> commandsIn(const char* list) {
    const QStringList words = QString::fromUtf8(list).split(u' ');
    QHash<QString, QString> commands;
    for (qsizetype at = 0; at + 1 < words.size(); at += 2) {
        commands[words[at]] = words[at + 1];
    }
    return commands;
}

const QHash<QString, QString> symbolCommands = commandsIn(
    "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ nu ν xi ξ "
    "pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π "
    "Sigma Σ Phi Φ Psi Ψ Omega Ω sum ∑ prod ∏ int ∫ infty ∞ partial ∂ neg ¬ lnot ¬ forall ∀ exists ∃ emptyset ∅ "
    "ldots … dots … cdots ⋯ prime ′ star ⋆ top ⊤ bot ⊥ langle ⟨ rangle ⟩ lvert | rvert | vert | "
    "le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > approx ≈ equiv ≡ sim ∼ propto ∝ in ∈ notin ∉ subset ⊂ subseteq ⊆ "
    "supset ⊃ supseteq ⊇ cup ∪ cap ∩ setminus ∖ land ∧ wedge ∧ lor ∨ vee ∨ to → rightarrow → leftarrow ← gets ← "
    "mapsto ↦ Rightarrow ⇒ implies ⇒ iff ⇔ Leftrightarrow ⇔ models ⊨ perp ⊥ mid ∣ cdot · times × pm ±");
const QString spacedSigns = QStringLiteral(u"=<>+−≤≥≠≈≡∼∝∈∉⊂⊆⊃⊇∪∩∖∧∨→←↦⇒⇔⊨∣·×±");
const QStringList functionCommands = {"log", "ln", "exp", "min", "max", "arg", "Pr", "lim", "sup", "inf", "sgn"};

class Typesetter {
public:
    Typesetter(const QString& formula, bool displayed) : text_(formula), displayed_(displayed) {}

    /// In a displayed formula, marks stand before, between and after the two parts of each outermost fraction.
    QString whole() {
        QString html = sequence().html;
        while (at_ < text_.size()) { // a brace that closes nothing
            html += text_[at_++];
            html += sequence().html;
        }
        return html;
    }

private:
    struct Piece {
        QString html;
        bool isSign = false;   ///< such as "=" or "+"
        bool compound = false; ///< of several pieces
        bool hasSign = false;
    };

    static QString bracketed(const Piece& piece, bool needed) { return needed ? u'(' + piece.html + u')' : piece.html; }

    static Piece symbol(const QString& text) {
        const bool italic = text[0].isLetter() && (text[0].script() == QChar::Script_Latin || text[0].isLower());
        return {italic ? "<i>" + text + "</i>" : text.toHtmlEscaped(), spacedSigns.contains(text)};
    }

    QChar next() {
        while (at_ < text_.size() && text_[at_].isSpace()) {
            ++at_;
        }
        return at_ < text_.size() ? text_[at_] : QChar();
    }

    Piece sequence() {
        Piece all;
        bool expectsOperand = true;
        while (!next().isNull() && next() != u'}') {
            const bool isScript = next() == u'_' || next() == u'^';
            const bool opens = QStringView(u"([,").contains(next());
            const Piece piece = atom(false);
            all.compound = all.compound || piece.compound || (!all.html.isEmpty() && !isScript);
            all.hasSign = all.hasSign || piece.isSign || piece.hasSign;
            const bool spaced = piece.isSign && !expectsOperand && !inScript_;
            all.html += spaced ? "&nbsp;" + piece.html + u' ' : piece.html;
            expectsOperand = piece.isSign || opens;
        }
        return all;
    }

    Piece argument() {
        ++depth_;
        Piece piece = next().isNull() || next() == u'}' ? Piece() : atom(true);
        --depth_;
        return piece;
    }

    /// A whole number is one atom, unless only a `single` character is wanted.
    Piece atom(bool single) {
        const QChar letter = text_[at_++];
        switch (letter.unicode()) {
        case u'{': {
            ++depth_;
            Piece group = sequence();
            --depth_;
            at_ += next() == u'}' ? 1 : 0;
            return group;
        }
        case u'_':
        case u'^':
            return script(letter);
        case u'\\':
            return command();
        case u'-':
            return symbol("−");
        case u'\'':
            return symbol("′");
        case u',':
            return {inScript_ || (at_ < text_.size() && text_[at_].isDigit()) ? "," : ", "};
        case u'~':
            return {"&nbsp;"};
        default:
            QString text = letter;
            const auto goesOn = [&](QChar more) {
                return more.isLowSurrogate() || (!single && letter.isDigit() && (more.isDigit() || more == u'.'));
            };
            while (at_ < text_.size() && goesOn(text_[at_])) {
                text += text_[at_++];
            }
            return symbol(text);
        }
    }

    /// Rich text has one level of scripts, so deeper ones keep their marks.
    Piece script(QChar mark) {
        const bool nested = std::exchange(inScript_, true);
        const Piece piece = argument();
        inScript_ = nested;
        const QString tag = mark == u'_' ? "sub>" : "sup>";
        return {nested ? mark + bracketed(piece, piece.compound) : u'<' + tag + piece.html + "</" + tag};
    }

    Piece fraction() {
        const Piece above = argument();
        const Piece below = argument();
        if (displayed_ && depth_ == 0) {
            return {fractionMark + above.html + fractionMark + below.html + fractionMark};
        }
        const Piece quotient{bracketed(above, above.hasSign) + u'/' + bracketed(below, below.compound), false, true};
        // A factor after it would seem to belong below the line.
        static const QRegularExpression factor(R"(\G(?:[\p{L}\d(^{]|\\(?!le|ge|ne\b|neq|approx|in\b|right|to\b)))");
        next();
        return factor.match(text_, at_).hasMatch() ? Piece{bracketed(quotient, true), false, true} : quotient;
    }

    /// The text in the braces that follow, as it was typed.
    QString verbatim() {
        const qsizetype end = next() == u'{' ? text_.indexOf(u'}', at_) : -1;
        const qsizetype start = std::exchange(at_, end < 0 ? at_ : end + 1);
        return end < 0 ? QString() : text_.mid(start + 1, end - start - 1).toHtmlEscaped();
    }

    Piece command() {
        static const QRegularExpression namePattern(R"(\G(?:[A-Za-z]+|.?))");
        const QString name = namePattern.match(text_, at_).captured();
        at_ += name.size();
        if (symbolCommands.contains(name)) {
            return symbol(symbolCommands[name]);
        }
        if (functionCommands.contains(name)) {
            return {name + (QStringView(u"(_^").contains(next()) ? "" : "&nbsp;")};
        }
        if (name == "frac" || name == "dfrac" || name == "tfrac") {
            return fraction();
        }
        if (name == "text" || name == "mathrm" || name == "operatorname") {
            return {verbatim()};
        }
        if (name == "mathbf" || name == "boldsymbol") {
            return {"<b>" + argument().html + "</b>", false, true};
        }
        if (name == "bar" || name == "overline") {
            return {"<span style='text-decoration:overline'>" + argument().html + "</span>"};
        }
        if (name == "sqrt" && next() != u'[') {
            const Piece root = argument();
            return {"√" + bracketed(root, root.compound)};
        }
        if (name == "left" || name == "right" || name == "!") {
            return {};
        }
        if (name == "," || name == ";" || name == " " || name == "quad") {
            return {name == "quad" ? "&emsp;" : "&nbsp;"};
        }
        if (name.size() == 1 && QStringView(u"{}%$&#_|").contains(name[0])) {
            return {name.toHtmlEscaped()};
        }
        const bool braced = next() == u'{';
        return {u'\\' + name.toHtmlEscaped() + (braced ? u'{' + argument().html + u'}' : QString(u' ')), false, true};
    }

    QString text_;
    bool displayed_;
    qsizetype at_ = 0;
    int depth_ = 0;
    bool inScript_ = false;
};

QString placeholder(qsizetype index) {
    return placeMark + QString::number(index) + placeMark;
}

} // namespace

QString typeset(const QString& formula, bool displayed, const QColor& ink) {
    QString html = Typesetter(formula.simplified(), displayed).whole();
    if (!displayed) {
        return html;
    }
    const QStringList parts = html.split(fractionMark);
    QString upper;
    QString lower;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const QString part = parts[index].endsWith(u' ') ? parts[index].chopped(1) + "&nbsp;" : parts[index];
        if (index % 3 == 0) {
            upper += "<td rowspan=2 valign=middle>" + part + "</td>";
        } else if (index % 3 == 1) {
            upper += "<td align=center style='border-bottom:1px solid " + ink.name() + "'>" + part + "</td>";
        } else {
            lower += "<td align=center>" + part + "</td>";
        }
    }
    return "<table align=center cellpadding=2 style='border-collapse:collapse; margin-bottom:10px'><tr>" + upper +
           "</tr><tr>" + lower + "</tr></table>";
}

Mathematics::Mathematics(const QString& markdown, const QColor& ink) {
    // Escapes and code are passed over. As in Pandoc, a formula touches its two signs and no digit follows it, so that
    // prices stay text.
    static const QRegularExpression pattern(R"(\\.|(`+|~{3,}).*?\1|\$\$([^$]{1,1000})\$\$|)"
                                            R"(\$(?=\S)((?:(?!\n\s*\n)[^$`]){1,1000})(?<![\s\\])\$(?!\d))",
                                            QRegularExpression::DotMatchesEverythingOption);
    const QString text = QString(markdown).remove(placeMark).remove(fractionMark);
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const bool displayed = match.capturedLength(2) > 0;
        if (displayed || match.capturedLength(3) > 0) {
            markdown_ += text.mid(done, match.capturedStart() - done) + placeholder(formulas_.size());
            formulas_.append(typeset(match.captured(displayed ? 2 : 3), displayed, ink));
            done = match.capturedEnd();
        }
    }
    markdown_ += text.mid(done);
}

QString Mathematics::fillIn(QString html) const {
    for (qsizetype index = 0; index < formulas_.size(); ++index) {
        html.replace(placeholder(index), formulas_[index]);
    }
    return html;
}

} // namespace oddscope::ui
