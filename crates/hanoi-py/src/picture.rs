//! `hanoi.Picture`.

use pyo3::{
    prelude::*,
    types::{PyBytes, PyTuple},
};

use crate::{
    callback::{self, Imported},
    error::LimitError,
    interrupt::without_gil,
    pickling::reduce_to_method,
};

/// A self-contained SVG picture. `str()` gives its markup, and a notebook shows it.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Picture {
    /// What the picture shows, as a screen reader says it.
    #[pyo3(get)]
    title: String,
    /// The markup, ready to be saved as UTF-8 in an `.svg` file.
    #[pyo3(get)]
    svg: String,
}

impl Picture {
    pub(crate) fn drawn_by(
        py: Python<'_>,
        draw: impl FnOnce() -> hanoi_core::Result<hanoi_explain::Picture> + Send,
    ) -> PyResult<Self> {
        without_gil(py, draw)
            .map(|picture| Self::_restore(picture.title().into(), picture.svg().into()))
    }
}

/// What `_repr_svg_` returns: a notebook falls back on the repr where a picture would be too large.
pub(crate) fn for_notebook(py: Python<'_>, picture: PyResult<Picture>) -> PyResult<Option<String>> {
    match picture {
        Err(error) if error.is_instance_of::<LimitError>(py) => Ok(None),
        picture => Ok(Some(picture?.svg)),
    }
}

#[pymethods]
impl Picture {
    /// Writes the SVG to a path. It warns if the name promises another format.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        static PATH: Imported = Imported::new("pathlib", "Path");
        static WARN: Imported = Imported::new("warnings", "warn");
        let (py, path) = (path.py(), PATH.call(path.py(), (path,))?);
        let suffix = callback::attribute(&path, "suffix")?.to_string().to_ascii_lowercase();
        if !matches!(suffix.as_str(), "" | ".svg") {
            WARN.call(
                py,
                ("a picture is SVG, whatever its name: save it as .svg, and convert that",),
            )?;
        }
        callback::call_method(&path, "write_bytes", (PyBytes::new(py, self.svg.as_bytes()),))
            .map(drop)
    }

    fn _repr_svg_(&self) -> &str {
        &self.svg
    }

    fn __str__(&self) -> &str {
        &self.svg
    }

    fn __repr__(&self) -> String {
        format!("<Picture: {}>", self.title)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        reduce_to_method::<Self>(py, "_restore", (&self.title, &self.svg))
    }

    /// Pickles call this by name.
    #[staticmethod]
    fn _restore(title: String, svg: String) -> Self {
        Self { title, svg }
    }
}
