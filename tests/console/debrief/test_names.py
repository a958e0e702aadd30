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
