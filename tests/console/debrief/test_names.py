import pytest

from console.report.names import NameGuard


@pytest.mark.parametrize(
    ("language", "name", "forms"),
    [
        ("de", "Anna Müller", "Annas Müllers"),
        ("sv", "Åsa", "Åsas"),
        ("el", "Γιώργος Ελένη Κώστας Δημήτρης", "Γιώργου Γιώργο Ελένης Κώστα ΔΗΜΗΤΡΗ"),
        ("fi", "Matti Virtanen", "Matin Matille Mattia Mattiin Mattikin Virtasen Virtasta"),
        ("fi", "Satu Pekka Markus Mikael Joonas", "Sadun pekalta Markuksen Mikaelille Joonaan"),
        ("pl", "Kasia Marta Agnieszka Ola", "Kasi Kasią Kasiu Marcie Agnieszce Oli"),
        ("pl", "Marek Paweł Piotr Kowalski", "Marka Pawłem Piotrze piotrowi Kowalskiego"),
    ],
)
def test_inflected_names_are_hidden(language, name, forms):
    assert NameGuard([name], language=language)(forms).split() == ["[name]"] * len(forms.split())


@pytest.mark.parametrize(
    ("language", "name", "text"),
    [("pl", "Ala", "tak, ale nie"), ("en", "Les", "less haste"), ("en", "Ben", "Bent on it"), ("fi", "Satu", "sade")],
)
def test_ordinary_words_stay(language, name, text):
    assert NameGuard([name], language=language)(text) == text


PORTUGUESE = ["Inês da Silva", "Rui dos Santos", "Marta do Carmo"]


@pytest.mark.parametrize(
    ("people", "text"),
    [
        (PORTUGUESE, "Cuidar da energia do grupo antes dos momentos difíceis."),
        ([name.upper() for name in PORTUGUESE], "Da próxima vez, cuidar do grupo. Dos erros aprendemos."),
        ([name.lower() for name in PORTUGUESE], "cuidar da energia do grupo"),
        (["Silva, Inês da"], "CUIDAR DA ENERGIA"),
        (["Maria de la Cruz"], "La ruta fue la mejor."),
        (["Maria De La Cruz", "Los Lobos"], "La ruta de los dos. ¿De verdad?"),
        (
            ["Luca Di Maio", "Sara della Valle", "Pia Dell'Acqua"],
            "Di più: la forza della squadra e dell'aiuto di tutti",
        ),
        (["Ute von der Heide", "Die Füchse", "Jan zur Mühlen"], "Der Weg zur Hütte war die Idee von allen."),
        (["Van der Berg", "Els ten Have", "Piet in 't Veld"], "Van de groep in het bos, ten slotte."),
        (["Van Nguyen"], "We came by van."),
        (["Omar bin Said", "Hana al-Amin"], "Ich bin al fin hier"),
        (["محمد بن سالم"], "بن"),
        (["प्रिया शर्मा"], "प्रयास और शर्म की बात, प्रियंका"),
        (["राम"], "आराम और रामायण"),
        (["민수"], "민숙"),
        (["Sue", "Joel"], "su jol"),
    ],
)
def test_particles_and_parts_of_words_are_no_names(people, text):
    assert NameGuard(people)(text) == text


@pytest.mark.parametrize(
    ("name", "typed", "shared"),
    [
        ("Inês da Silva", "A ideia da Inês da Silva", "A ideia da [name]"),
        ("Maria de la Cruz", "Gracias, de la Cruz y Cruz", "Gracias, [name] y [name]"),
        ("Jürgen Roth", "Juergen half uns. Jurgen, JUERGENS", "[name] half uns. [name], [name]"),
        ("Juergen Weiss", "Ju\u0308rgen und Weiß", "[name] und [name]"),
        ("Søren Åberg", "Soeren, Soren, Aaberg", "[name], [name], [name]"),
        ("Van Nguyen", "Thanks to Van.", "Thanks to [name]."),
        ("Van Nguyen", "Van helped", "[name] helped"),
        ("Van Nguyen", "thanks to van", "thanks to [name]"),
        ("Thi Van Nguyen", "Thanks to Van", "Thanks to [name]"),
        ("Ben Ali", "Ask ben", "Ask [name]"),
        ("Di", "Ask di", "Ask [name]"),
        ("Priya Das", "Das helped with das Spiel", "[name] helped with das Spiel"),
        ("Đỗ Minh", "Do knew what to do", "[name] knew what to do"),
        ("प्रिया शर्मा", "प्रिया ने मदद की", "[name] ने मदद की"),
        ("प्रिया शर्मा", "प्रियाने, शर्मा जी", "[name], [name] जी"),
        ("রিয়া দাস", "রিয়ার কথা", "[name] কথা"),
        ("பிரியா குமார்", "பிரியாவுக்கு நன்றி", "[name] நன்றி"),
        ("สมศักดิ์ ใจดี", "ขอบคุณสมศักดิ์มาก", "ขอบคุณ[name]มาก"),
        ("محمد سالم", "شكرا لمحمد، مُحَمَّد", "شكرا [name]، [name]"),
        ("שָׂרָה כהן", "תודה לשרה", "תודה [name]"),
    ],
)
def test_a_name_goes_whole_however_it_is_spelt(name, typed, shared):
    assert NameGuard([name])(typed) == shared
