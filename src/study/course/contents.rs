//! The chapters, read from the files that the binary embeds.

use std::sync::LazyLock;

use super::Lesson;
use super::file::CourseError;
use crate::{
    embedded::{Asset, LESSONS},
    language::MessageId,
};

#[derive(Debug)]
pub struct Course {
    pub chapters: Vec<Chapter>,
}

#[derive(Debug)]
pub struct Chapter {
    pub title: MessageId,
    pub lessons: Vec<Lesson>,
}

impl Course {
    pub fn built_in() -> Result<&'static Self, &'static CourseError> {
        static COURSE: LazyLock<Result<Course, CourseError>> =
            LazyLock::new(|| Course::read(LESSONS));
        COURSE.as_ref()
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    /// As a person might type its name.
    pub fn named_loosely(&self, name: &str) -> Option<&Lesson> {
        self.named(&name.trim().to_lowercase().replace([' ', '_'], "-"))
    }

    pub fn named(&self, name: &str) -> Option<&Lesson> {
        self.lessons().find(|lesson| lesson.name == name)
    }

    fn read(lessons: &[Asset]) -> Result<Self, CourseError> {
        let mut chapters: Vec<Chapter> = Vec::new();
        for source in lessons {
            let (title, lesson) = source.lesson()?;
            match chapters.last_mut() {
                Some(chapter) if chapter.title == title => chapter.lessons.push(lesson),
                _ => chapters.push(Chapter {
                    title,
                    lessons: vec![lesson],
                }),
            }
        }
        Ok(Self { chapters })
    }
}
